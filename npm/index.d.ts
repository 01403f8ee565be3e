/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />
// The types of the data are made from the Rust ones, and those of the scripts from their JSDoc.

export * from "./types/index.js";
export type {
  Action, Button, Choices, Colour, Die, Direction, Export, Field, Form, Guide, Input, Menu, Mistake, Mode, Motion, Offer, Page,
  Picture, Player, Preset, PuzzleSet, Review, Role, Rule, Section, Session, Shape, Spot, Step, Target, Verdict, View, WebStorage,
} from "./wasm/morris.js";
