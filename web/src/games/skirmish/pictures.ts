import { backend } from "../../backend";

export const pictureUrlOf = (card: string) => backend.assetUrl("skirmish", `${card}.svg`);

export const loadPictures = (cards: string[]) =>
  Promise.all(cards.map((card) => Object.assign(new Image(), { src: pictureUrlOf(card) }).decode()));
