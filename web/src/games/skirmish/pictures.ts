import { backend } from "../../backend";

/** `picture` is a card's `picture`, or the name of a piece of scenery. */
export const pictureUrlOf = (picture: string) => backend.assetUrl("skirmish", `${picture}.svg`);

export const loadPictures = (pictures: string[]) =>
  Promise.all(pictures.map((name) => Object.assign(new Image(), { src: pictureUrlOf(name) }).decode()));
