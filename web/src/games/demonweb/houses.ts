/** Each colour's SVG path, about 20 units across, in seat order. Houses differ in shape as well as colour. */
export const SHAPES: Record<string, string> = {
  red: "M0-12 11.5 0 0 12-11.5 0Z",
  blue: "M-7-9H7Q9-9 9-7V7Q9 9 7 9H-7Q-9 9-9 7V-7Q-9-9-7-9Z",
  green: "M0-12 11.5 9H-11.5Z",
  yellow: "M0-12 4.2-5.2 11.8-3.3 6.8 2.8 7.3 10.6 0 7.7-7.3 10.6-6.8 2.8-11.8-3.3-4.2-5.2Z",
  neutral: "M-9 0A9 9 0 1 0 9 0 9 9 0 1 0-9 0Z",
};

export const COLOURS = Object.keys(SHAPES);
