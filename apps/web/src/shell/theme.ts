import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 7,
  colors: {
    // Greys with a little of the primary colour in them.
    dark: [
      '#d5d8e0',
      '#b7bbc7',
      '#8f94a3',
      '#6b7080',
      '#3b3f4d',
      '#2f323e',
      '#272a35',
      '#1d1f28',
      '#171920',
      '#101117',
    ],
  },
  // The library's list names Roboto, which GraphiQL brings along: a visit to it would change every screen's font.
  fontFamily: '-apple-system, BlinkMacSystemFont, "Segoe UI", Helvetica, Arial, sans-serif',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: { fontWeight: '650' },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600 } },
    // With reduced motion, the library leaves its spinner off centre.
    Button: { styles: { loader: { transform: 'translate(-50%, -50%)' } } },
    InputWrapper: { styles: { required: { display: 'none' } } },
    // The placeholder is a stop for the focus that no screen reader expects in a menu.
    Menu: { defaultProps: { shadow: 'md', position: 'bottom-end', withInitialFocusPlaceholder: false } },
    Modal: {
      defaultProps: { closeButtonProps: { 'aria-label': 'Close' } },
      styles: { title: { fontWeight: 650 } },
    },
    NavLink: { styles: { description: { color: 'var(--mantine-color-text)', opacity: 1 } } },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: { defaultProps: { openDelay: 350, fz: 'xs', multiline: true, maw: 320 } },
  },
});

/** The colours that our own styles use, in each theme. The library's dimmed, tinted and red text is too faint to read well. */
export const colors: CSSVariablesResolver = ({ colors: { gray, dark, indigo, red } }) => ({
  variables: {},
  light: {
    '--line': gray[3],
    '--faint-line': gray[2],
    '--backdrop': gray[0],
    '--hover': gray[1],
    '--tint': indigo[0],
    '--mantine-color-dimmed': '#646c76',
    '--mantine-color-anchor': indigo[8],
    '--mantine-color-orange-light-color': '#a8380b',
    '--mantine-color-yellow-light-color': '#8f4a00',
    '--mantine-color-green-light-color': '#216b30',
    '--mantine-color-teal-light-color': '#066649',
    '--mantine-color-red-light-color': '#b02525',
    '--mantine-color-red-6': red[9],
    '--mantine-color-red-filled': red[9],
  },
  dark: {
    '--line': dark[4],
    '--faint-line': dark[5],
    '--backdrop': dark[8],
    '--hover': dark[6],
    '--tint': '#262c4d',
    '--mantine-color-text': gray[2],
    '--mantine-color-dimmed': '#a3a8b6',
    '--mantine-color-anchor': indigo[3],
    '--mantine-color-indigo-light-color': indigo[2],
    '--mantine-color-red-light-color': red[3],
    '--mantine-color-red-6': red[4],
    '--mantine-color-red-filled': red[9],
  },
});
