// The look of the eight colors, in the library's order. Each has a mark, so that no player needs
// to tell hues apart.

export interface Look {
  readonly name: string;
  readonly light: string;
  readonly body: string;
  readonly dark: string;
  readonly ink: string;
  /** An SVG path within 10 units of the origin. */
  readonly mark: string;
}

export const LOOKS: readonly Look[] = [
  {
    name: "red",
    light: "#ff9c8f",
    body: "#ee3346",
    dark: "#700a22",
    ink: "#fff1ee",
    mark: "M0 9C-14 0-9-12 0-4.5 9-12 14 0 0 9Z",
  },
  {
    name: "yellow",
    light: "#fff7b8",
    body: "#ffd02b",
    dark: "#9c6300",
    ink: "#6b4100",
    mark: "M0-10 2.8-3.6 9.8-2.9 4.5 1.8 6 8.6 0 5-6 8.6-4.5 1.8-9.8-2.9-2.8-3.6Z",
  },
  {
    name: "blue",
    light: "#9cc8ff",
    body: "#2f74f5",
    dark: "#0f2380",
    ink: "#eef5ff",
    mark: "M0-10C3-5 6.8-1.5 6.8 2.6A6.8 6.8 0 0 1-6.8 2.6C-6.8-1.5-3-5 0-10Z",
  },
  {
    name: "green",
    light: "#b4f79a",
    body: "#35bd4b",
    dark: "#0a5426",
    ink: "#063a19",
    mark: "M0-9.5 9 6.5H-9Z",
  },
  {
    name: "white",
    light: "#ffffff",
    body: "#e4e7ee",
    dark: "#737c93",
    ink: "#39415a",
    mark: "M0-8.5A8.5 8.5 0 0 0 0 8.5 8.5 8.5 0 0 0 0-8.5ZM0-4.5A4.5 4.5 0 0 1 0 4.5 4.5 4.5 0 0 1 0-4.5Z",
  },
  {
    name: "purple",
    light: "#e2b3ff",
    body: "#a04be8",
    dark: "#42127a",
    ink: "#faf0ff",
    mark: "M0-10 7.5 0 0 10-7.5 0Z",
  },
  {
    name: "orange",
    light: "#ffd19c",
    body: "#ff8420",
    dark: "#8c3200",
    ink: "#571f00",
    mark: "M-2.6-8.5H2.6V-2.6H8.5V2.6H2.6V8.5H-2.6V2.6H-8.5V-2.6H-2.6Z",
  },
  {
    name: "cyan",
    light: "#ccffff",
    body: "#2fd8e6",
    dark: "#06647a",
    ink: "#04404f",
    mark: "M3-10-7 2H-1L-3 10 7-2H1Z",
  },
];

export const GOLD = "#f2c879";
