import { Menu, Modal, UnstyledButton, type MenuProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { useRef, useState, type ComponentProps, type ComponentType, type ReactNode } from 'react';

export interface Dialog {
  title: string;
  Picture: Icon;
  Content: ComponentType<{ onDone: () => void }>;
  color?: 'red';
  width?: number;
}

interface Props extends Omit<MenuProps, 'children'> {
  button: Pick<ComponentProps<'button'>, 'aria-label' | 'title' | 'children'>;
  dialogs: Dialog[];
  /** The whole menu, given the items that open the dialogs. */
  children: (items: ReactNode) => ReactNode;
}

/** A menu with items that each open a dialog. The menu is gone when that closes, so the focus returns to its button. */
export function DialogMenu({ button, dialogs, children, ...menu }: Props): ReactNode {
  const target = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<string>();
  const close = (): void => setOpened(undefined);
  const items = dialogs.map(({ title, Picture, color }) => (
    <Menu.Item key={title} color={color} leftSection={<Picture size={16} />} onClick={() => setOpened(title)}>
      {title}…
    </Menu.Item>
  ));
  return (
    <>
      <Menu {...menu}>
        <Menu.Target>
          <UnstyledButton ref={target} {...button} />
        </Menu.Target>
        <Menu.Dropdown>{children(items)}</Menu.Dropdown>
      </Menu>
      {dialogs.map(({ title, Content, width = 480 }) => (
        <Modal
          key={title}
          opened={opened === title}
          onClose={close}
          onExitTransitionEnd={() => target.current?.focus()}
          title={title}
          size={width}
        >
          <Content onDone={close} />
        </Modal>
      ))}
    </>
  );
}
