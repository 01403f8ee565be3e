// The JSON that ../../bindings produces, and what the page needs from a game's drawing code.

/** A row and a column. */
export type Cell = [number, number];

export interface View {
  counters: { player: string; title: string; text: string; active: boolean }[];
  plies: number;
  hint: string;
  news: string;
  notice: string | null;
  streak?: string | null;
  canUndo: boolean;
  canSuggest: boolean;
  canDraw?: boolean;
  computerRolls?: boolean;
  waiting: boolean;
  over: boolean;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  options: [string, string][];
  rare: boolean;
}

export type Act = (command: string, argument?: string) => void;

export interface Drawing<V, P> {
  /** Draws the game into the page, and returns how long its animation takes. */
  draw(view: V, before: V | null, act: Act, labels: Record<string, string>): number;
  picture(picture: P): SVGElement;
  piece(player: string): SVGElement;
  /** Returns whether the key was used. */
  key(event: KeyboardEvent, view: V, act: Act): boolean;
}

export interface MorrisMove {
  from: string | null;
  to: string;
  capture: string | null;
}

export interface MorrisPicture {
  lines: [Cell, Cell][];
  points: { name: string; cell: Cell; man: string | null; label: string }[];
  arrow: MorrisMove | null;
}

export interface MorrisView extends View {
  picture: MorrisPicture;
  targets: string[];
  mill: string[];
  selected: string | null;
  capturing: boolean;
  cursor: string;
  last: MorrisMove | null;
}

export interface Route {
  player: string;
  token: string;
  cells: Cell[];
}

export interface LudoPicture {
  squares: { cell: Cell; safe: boolean; start: string | null }[];
  corners: { player: string; stretch: Cell[]; yard: Cell[] }[];
  tokens: { player: string; token: string; cell: Cell; label: string }[];
  arrows: Route[];
}

export interface LudoView extends View {
  picture: LudoPicture;
  last: Route | null;
  suggestion: string | null;
  die: number | null;
  roller: string | null;
  canRoll: boolean;
}
