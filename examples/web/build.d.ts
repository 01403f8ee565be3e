/** What `cargo web` tells the service worker: a hash of the site, and its files. */
declare const BUILD: { version: string; files: string[] };
