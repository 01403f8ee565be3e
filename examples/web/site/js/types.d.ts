// The JSON of the crate `game-session`, whose docs explain each field.

export interface Spot { x: number; y: number }

export type Form =
  | { type: "circle"; radius: number }
  | { type: "polygon"; corners: Spot[] }
  | { type: "path"; spots: Spot[] }
  | { type: "text"; text: string; size: number };

export interface Shape { role: string; form: Form; at: Spot; colour: string | null; piece: string | null }
export interface Picture { corner: Spot; width: number; height: number; shapes: Shape[] }

export interface Travel { type: "move" | "capture"; piece: string; path: Spot[] }
export type Motion = Travel | { type: "roll"; side: number; pips: number } | { type: "appear" | "home"; at: Spot };

export interface Duration { secs: number; nanos: number }
export interface Action { type: string; value?: unknown }
export interface Target { name: string; label: string; spots: Spot[]; is_open: boolean }
export interface Die { side: number; pips: number | null; at: Spot; size: number; is_latest: boolean }
export interface Step { side: number; number: number; notation: string; sentence: string }
export interface Button { key: string; label: string; action: Action; is_enabled: boolean; question: string | null }

export interface Player {
  side: number;
  piece: Shape;
  name: string;
  title: string;
  status: string;
  is_person: boolean;
  is_viewers: boolean;
  is_on_turn: boolean;
  partner: number | null;
  place: number | null;
  time_left: Duration | null;
  chance: number | null;
}

export interface Verdict { side: number; text: string; course: number[] }
export interface Mistake { step: number; side: number; text: string }
export interface Review { verdicts: Verdict[]; mistakes: Mistake[] }

export interface View {
  version: number;
  title: string;
  mode: "game" | "retry" | "analysis" | "set-up" | "puzzle";
  rules: { name: string; explanation: string }[];
  players: Player[];
  picture: Picture;
  motions: Motion[];
  targets: Target[];
  dice: Die[];
  hint: string;
  news: string[];
  suggestion: string | null;
  notice: string | null;
  result: string | null;
  is_over: boolean;
  streak: string | null;
  steps: Step[];
  shown: number;
  review: Review | null;
  buttons: Button[];
  earlier: Button[];
  is_step_due: boolean;
  is_thinking: boolean;
  is_clock_running: boolean;
}

export type Choices = Record<string, string>;
export interface Offer { value: string; label: string; explanation?: string }
export type Input = { type: "list"; offers: Offer[] } | { type: "switch" } | { type: "text" };
export interface Field { key: string; label: string; explanation?: string; section?: string; input: Input; value: string }
export interface PuzzleSet { label: string; count: number; solved: number; next: number }
export interface Menu { fields: Field[]; presets: { label: string; choices: Choices }[]; puzzles: PuzzleSet[]; question: string | null }
export interface Guide { about: string; pages: { title: string; text: string; picture: Picture | null }[] }
export interface Export { file_name: string; text: string; remark: string | null }

/** One of the games to choose from, with its offer in each language. `cargo web` lists them. */
export interface Board { game: string; offers: Record<string, Offer>; picture: Picture }

/** A seat for a person, in a room of the crate `game-server`. */
export interface Seat { side: number; is_taken: boolean; is_connected: boolean }

/** A message on a room's WebSocket. */
export interface Update {
  game?: string;
  seats?: Seat[];
  changes?: unknown;
  reply?: { status: number; error?: string };
  status?: number;
  error?: string;
}

/** A game that the page can show: one on this device, or a room. What a server could not send is undefined. */
export interface Table {
  game: string;
  view: View;
  /** Set while another tab is playing this game. */
  isWatching: boolean;
  show(): void;
  hide(): void;
  /** Does what the player has asked for, and gives the reason if it is refused. */
  act(action: Action): string | undefined | Promise<string | undefined>;
  /** Does what the page has to tell the session. */
  tell(action: Action): void;
  /** Lets so many milliseconds pass on the clocks. */
  tick(elapsed: number): void;
  menu(): Menu | Promise<Menu | undefined>;
  guide(): Guide | Promise<Guide | undefined>;
  exportGame(): Export | Promise<Export | undefined>;
  button(key: string): Button | undefined;
  /** Whether the player can see the board. */
  isRunning(): boolean;
  refresh(cause?: Action): void;
}

/** Draws a table's view, and returns how long its animation takes. */
export type Draw = (table: Table, cause?: Action) => number;

/** How long things take, in milliseconds. */
export interface Pace { roll: number; step: number; slide: number; pause: number }
