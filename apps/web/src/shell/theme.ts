import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 7,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: { fontWeight: '650' },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600 } },
    InputWrapper: { styles: { required: { display: 'none' } } },
    Menu: { defaultProps: { shadow: 'md', position: 'bottom-end' } },
    Modal: {
      defaultProps: { closeButtonProps: { 'aria-label': 'Close' } },
      styles: { title: { fontWeight: 650 } },
    },
    Popover: { defaultProps: { shadow: 'md' } },
    Tooltip: { defaultProps: { openDelay: 350, fz: 'xs', multiline: true, maw: 320 } },
  },
});

/** The colours that our own styles use, in each theme. The library's dimmed text is too faint to read well. */
export const colors: CSSVariablesResolver = ({ colors: { gray, dark, indigo } }) => ({
  variables: {},
  light: {
    '--line': gray[3],
    '--faint-line': gray[2],
    '--backdrop': gray[0],
    '--hover': gray[1],
    '--tint': indigo[0],
    '--mantine-color-dimmed': '#646c76',
  },
  dark: {
    '--line': dark[4],
    '--faint-line': dark[5],
    '--backdrop': dark[8],
    '--hover': dark[6],
    '--tint': '#2b3150',
    '--mantine-color-text': gray[2],
    '--mantine-color-dimmed': '#a0a4ab',
  },
});
