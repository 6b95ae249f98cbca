export const SHOWN_PAGE = '[aria-label="The page"][aria-busy=false]';
export const CELL = '[role=cell]';
