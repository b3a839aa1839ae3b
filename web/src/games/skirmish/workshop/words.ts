import type { SkirmishWorkshopStart } from "../../../backend/wire";
import type { FormWords, Place } from "../../../workshop/form/words";
import { type Card, cardDetail, type Named, type Pack, shippedPack, suitsDeck, withShipped } from "./pack";

const LABELS = {
  about: "A line about it",
  "Pack.about": "About it",
  token: "A token or power, which no deck holds",
  "Card.more": "Perks, auras and more…",
  "Ability.more": "Conditions…",
  armor: "Armour",
  loyal: "Loyal: a bonus nearby its general",
  invader: "Invader: a bonus in the enemy’s half",
  growing: "Growing: a gain each turn",
  to: "Whom",
  per: "For each",
  full: "Heal fully",
  thisTurn: "Only this turn",
  damaged: "Only if damaged",
  keyword: "With the keyword",
  count: "How many",
  "Ability.effects": "Then",
  "Draw.cards": "Of the type",
  "ChangeCost.cards": "Of the type",
  "ChangeCost.amount": "Change",
  nextOnly: "Only the next card",
  offhand: "Other hand",
  picture: "A finished drawing",
};

const ART_PARTS = ["body", "head", "weapon", "offhand", "back", "size", "emblem", "accent", "palette"];

const VALUES = {
  ...Object.fromEntries(ART_PARTS.map((key) => [`Art.${key}.unset`, "Chosen for you"])),
  "faction.unset": "Neutral",
  "per.unset": "Just once",
  "keyword.unset": "Any",
  "where.unset": "Anywhere",
  "attackAtMost.unset": "Any",
  "attackAtLeast.unset": "Any",
  "SetStats.attack.unset": "Same",
  "SetStats.health.unset": "Same",
  "Ability.side.unset": "As suits the trigger",
  dropIn: "Drop-in",
  "to.chosen": "A unit that the player picks",
  "to.self": "Itself",
  "to.other": "The trigger’s other unit",
  "to.general": "Your general",
  "to.enemyGeneral": "The enemy general",
  "to.nearby": "Every nearby unit",
  "to.all": "Every unit",
  "to.random": "A random unit",
  "to.area": "A 3×3 square",
  "to.row": "A row",
  "to.column": "A column",
  "place.here": "Its own cell",
  "place.there": "The cell aimed at",
  "place.chosen": "A picked cell next to your units",
  "place.anywhere": "Any picked cell",
  "place.area": "A picked 3×3 square",
  inLine: "In its row or column",
  played: "It is played",
  dies: "It dies",
  attacks: "It attacks",
  dealsDamage: "It deals damage",
  "when.damaged": "It takes damage",
  kills: "It kills a unit",
  summoned: "Another minion arrives",
  anotherDies: "Another minion dies",
  healed: "A unit is healed",
  spellCast: "A spell is cast",
  draws: "A card is drawn",
  turnStart: "The turn starts",
  turnEnd: "The turn ends",
};

const MENU: FormWords["menu"] = {
  "On units": {
    damage: ["Damage", "Deal damage"],
    heal: ["Heal", "Remove damage"],
    give: ["Give", "Attack, health, keywords or abilities"],
    setStats: ["Set stats", "Fix attack or health"],
    stun: ["Stun", "Stop it for a turn"],
    dispel: ["Dispel", "Strip its keywords and abilities"],
    ready: ["Ready", "Let it move and attack again"],
    teleport: ["Teleport", "Put it on another cell"],
    destroy: ["Destroy", "Only a minion"],
    transform: ["Transform", "Turn a minion into another"],
    returnToHand: ["Return to hand", "Only a minion"],
  },
  "On the board and the cards": {
    summon: ["Summon", "Make minions"],
    rot: ["Rot", "Lay rot tiles"],
    draw: ["Draw", "Cards from the deck"],
    changeCost: ["Change costs", "For one turn"],
  },
};

const PERKS = ["sneak", "armor", "spellDamage", "spellDiscount", "minionDiscount"];
const CONDITIONS = ["attackAtMost", "attackAtLeast", "keyword", "damaged", "where"];

export function skirmishWords(pack: () => Pack, start: SkirmishWorkshopStart): FormWords {
  const offer = (parts: Named[]) => parts.map(({ id, name }) => ({ value: id, title: name }));
  const cards = (suits: (card: Card) => unknown) => withShipped(pack(), start, "cards").filter(suits);
  const token = shippedPack(start).cards.find((card) => card.token && !card.type)?.id;

  function choices({ model, key, path }: Place) {
    if (key === "faction") return offer(withShipped(pack(), start, "factions"));
    if (key === "general") return offer(cards(({ type }) => type === "general"));
    if (key === "power") return offer(cards(({ type, token }) => type === "spell" && token));
    if (key === "card" || key === "into") return offer(cards(({ type = "minion" }) => type === "minion"));
    if (model !== "Deck" || key !== "cards") return undefined;
    const isOwn = (card: Card) => pack().cards.includes(card);
    return cards((card) => suitsDeck(card, pack().decks[Number(path[1])].faction))
      .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || (a.cost ?? 0) - (b.cost ?? 0))
      .map((card) => ({
        value: card.id,
        title: `${card.name}${isOwn(card) ? " (yours)" : ""} · ${cardDetail(card)}`,
      }));
  }

  return {
    labels: LABELS,
    values: VALUES,
    notes: Object.fromEntries(
      Object.entries(start.keywords).map(([key, meaning]) => [`keywords.${key}`, meaning]),
    ),
    nouns: { abilities: "ability", auras: "aura" },
    menu: MENU,
    first: [
      "name",
      "when",
      "type",
      "faction",
      "cost",
      "card",
      "into",
      "amount",
      "count",
      "attack",
      "health",
      "to",
      "side",
      "kind",
      "keywords",
      "effects",
      "abilities",
    ],
    rare: [
      ...PERKS,
      ...CONDITIONS,
      "per",
      "tribe",
      "token",
      "loyal",
      "invader",
      "growing",
      "auras",
      "Give.abilities",
      "Give.keywords",
      "Ability.side",
      "Ability.kind",
    ],
    long: ["about"],
    starters: {
      Give: { attack: 1, health: 1 },
      ChangeCost: { amount: -1 },
      Aura: { attack: 1 },
      Bonus: { attack: 1 },
      Stats: { attack: 1 },
      SetStats: { attack: 1 },
      Summon: { card: token },
      Transform: { into: token },
    },
    choices,
  };
}
