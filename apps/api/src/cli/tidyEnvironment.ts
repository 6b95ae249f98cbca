const OURS = /^(SITELOOM_\w+|DATABASE_URL)$/;

/** Files of settings have lines such as `SITELOOM_DATA=` for what is not set, and Windows ends each with a return. */
export function tidyEnvironment(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(environment).filter((name) => OURS.test(name))) {
    // A space may be part of a password.
    const value =
      name === 'SITELOOM_PASSWORD' ? environment[name]?.replace(/[\r\n]+$/, '') : environment[name]?.trim();
    if (value) environment[name] = value;
    else delete environment[name];
  }
}
