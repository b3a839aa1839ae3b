"""The words of the rules sheet. Words between asterisks are bold."""

from tilehall.games.demonweb.rules import constants as c

KEY = {
    "site": "*Site.* It has troop spaces, and is worth the VP in its gold hexagon.",
    "start": "*Starting site.* A site with a double black border.",
    "tunnel": "*Tunnel.* It holds troops, but is worth nothing and holds no spies.",
    "neutral": "A space that starts with a *neutral troop*.",
    "marker": "The site has a *marker*, which pays the income below it.",
    "triad": "The site is one of a *triad*.",
    "port": "*Port.* A dot on a tile’s border.",
    "stub": "*Stub.* It is a tunnel only if its port meets no other.",
    "pieces": "A *troop* is filled in, and a *spy* has an eye. Each house has its own shape.",
    "aspects": "The *aspects*: ambition, conquest, malice, guile and obedience.",
}

INTRODUCTION = (
    f"A game for {c.FEWEST_PLAYERS} to {c.MOST_PLAYERS} players. Each leads a house that fights for the "
    "caves below the world. Your cards give *power*, which takes ground, and *influence*, which buys better "
    "cards. The house with the most victory points (*VP*) wins."
)

_HEAD_STARTS = "\n".join(
    f"• With {players} players: {', '.join(map(str, others))} and {last} VP."
    for players, (*others, last) in c.HEAD_STARTS.items()
)

# A section's first line is its heading, and an indented line continues the one above.
_RULES = f"""\
Building the map
Choose a layout for your number of players. Fill each slot with a random unused tile from the list for its
  letter. If you like, add the X tiles to the lists for C.
Turn the tiles so that every location can be reached from every other, and so that as many ports meet as you
  can manage. *Make a map* in Tilehall works this out for you.
Sites and tunnels are *locations*. Two are *next to* each other if a path joins them, or if their ports meet.
  Three ports on one corner join all three locations. Then look at the ports that meet nothing:
• If such a port belongs to a tunnel that has exactly one neighbour, not counting stubs, that tunnel is a dead
  end. Ignore its stubs.
• At every other such port, the stub is an empty tunnel, next to the port’s location.
Put a *gem* beside each tunnel that has exactly one neighbour, including each stub in use.
*The static map* replaces the tiles, and has no gems. Two players use its centre, three add either wing, and
  four add both. Ignore a wing that is not in use.

Setting up
• Put a neutral troop on each space with crossed swords, and each marker beside its site.
• Shuffle any two half-decks into the market deck. Turn up {c.MARKET_SLOTS} cards as the *market*. Lay the
  Supply cards and the Junk beside it, in face-up piles by name.
• Each player takes one house’s {c.TROOPS} troops and {c.SPIES} spies as their *barracks*. Sort the Starter
  cards into {c.MOST_PLAYERS} identical decks. Each player shuffles one and draws {c.HAND_SIZE}.
• A random player takes the 1st counter, and play goes to the left. In that order, each puts a troop on a free
  space of a starting site that nobody else has chosen.
Later players get a *head start*. In turn order, take these VP tokens:
{_HEAD_STARTS}

Your turn
Start by counting the influence from your markers. Then do any of these, in any order, as often as you can
  pay:
• *Play a card* from your hand, for free. Do what it says from top to bottom, and skip what cannot be done.
  The rest is compulsory unless it says “may” or “up to”. A card overrules this sheet.
• *Deploy*, for {c.DEPLOY_COST} power.
• *Assassinate*, for {c.ASSASSINATE_COST} power.
• *Return* an opponent’s spy, for {c.RETURN_SPY_COST} power.
• *Recruit* a market or supply card, for the influence in its top left corner.
• *Take a gem*, for {c.GEM_COST} power, from a tunnel where you have a troop. Only once a turn.
• *Spend a gem* that you took on an earlier turn, to gain {c.GEM_WORTH} power or {c.GEM_WORTH} influence.
*To end your turn*, do these in order:
• Carry out your cards’ end-of-turn effects: first discards, then promotions, then VP.
• Take the VP from your markers, and any triad’s bonus.
• Discard your hand and the cards that you played. Unspent power and influence are lost.
• Draw {c.HAND_SIZE} cards.

On the map
*Presence.* You have it where you have a troop or a spy, and at each location next to one of your troops. You
  need none if a card says “anywhere”, or “there”, which is the site of the spy that it has just placed or
  taken back.
*Enemy* troops are all but your own, so neutral troops count.
*Deploy.* Put a troop from your barracks on a free space where you have presence, or anywhere if you have no
  troop on the map. If you have no troop left to deploy, take 1 VP instead.
*Assassinate.* Take an enemy troop from where you have presence, and keep it as a *trophy* in your *hall*.
*Supplant.* Assassinate a troop, and deploy into its space.
*Move.* Take a troop from where you have presence to a free space at any other location.
*Place a spy* on any site that has no spy of yours. It needs no presence and takes no space. If all your spies
  are out, you may lift one and place it again.
*Return* a piece to its owner’s barracks. You need presence for an opponent’s, but not for your own. Neutral
  troops cannot be returned. To *take back* a spy is to return your own.
*Redeploy.* Put a trophy on a free space where you have presence. It keeps its colour.

Control, markers and triads
You *control* a site if you have more troops on it than each other colour has, neutral included. You have
  *total control* if your troops fill it and no opponent has a spy there.
Whoever controls a site holds its *marker*, with the face up that applies. It changes hands at once, and on a
  tie nobody holds it. Each marker pays its influence once in your turn: at the start, or when you first take
  it. It pays its VP as your turn ends. The two faces are never added together.
As your turn ends, a *triad* pays for the best thing that you have on all three of its sites: a troop, control
  or total control. Its card lists the bonuses. Trophies are spare neutral troops. Power and influence arrive
  at the start of your next turn.

Words on the cards
*Draw.* Only when you need a card and your deck is empty, shuffle your discard pile into a new deck. The cards
  that you played this turn stay out.
*Recruit.* The card goes on your discard pile. Refill any gap in the market at once.
*Promote.* Put the card in your *inner circle*, a face-up pile that never returns to your deck.
*Devour.* Put the card on top of a shared face-up pile. It is out of the game.
*Junk* goes on the discard pile of whoever is given it. If it would be promoted or devoured, it goes back to
  its own pile. If that runs short, hand it out in turn order.
*Cost → effect.* You may pay the cost, once, to get the effect.
*Focus → effect.* You get the effect if you have already played another card of this aspect this turn, or if
  you choose to show one from your hand.
*Choose.* You may pick any branch, even one that does nothing.
*Discard.* A player who is made to discard picks the card, and does not replace it.
*Play* a card from the market or your inner circle: do what it says, without moving it. It counts for focus,
  and may pay “devour this card”, but cannot promote itself or take a place in the market.

The end
When a player’s last troop leaves their barracks, or the market deck runs out, finish the round, so that all
  have had the same number of turns. Then add up:
• the VP of each site that you control, and {c.TOTAL_CONTROL_VP} more for each in your total control;
• 1 VP for each trophy;
• the *deck VP* of the cards in your deck, hand and discard pile;
• the *inner VP* of the cards in your inner circle;
• your VP tokens.
Gems score nothing. The highest total wins, and tied players share the win.
Neutral troops, gems and VP tokens are not limited. If they run out, use coins.
"""

SECTIONS = {
    heading: paragraphs
    for heading, *paragraphs in map(str.splitlines, _RULES.replace("\n  ", " ").split("\n\n"))
}
