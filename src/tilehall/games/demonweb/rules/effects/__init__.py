"""How each kind of effect resolves. A line of a card holds no state: what changes is in a `Play`."""
