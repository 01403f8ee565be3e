// The page's own types, beside those of the package.

import type { Action, Button, Export, Field, GameName, Guide, Menu, Motion, Offer, Picture, View } from "morris-ludo";

export type * from "morris-ludo";

export type Travel = Extract<Motion, { path: unknown }>;
export type Duration = NonNullable<View["players"][0]["time_left"]>;

/** A menu's field, or one of the page's own. */
export type Row = Pick<Field, "key" | "label" | "input" | "value"> & Partial<Field>;

/** One of the games to choose from, with its offer in each language. `cargo web` lists them. */
export interface Board { game: GameName; offers: Record<string, Offer>; picture: Picture }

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
