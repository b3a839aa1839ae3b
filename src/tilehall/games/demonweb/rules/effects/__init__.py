"""How each kind of card effect resolves.

A new effect needs a model in `content.effects`, its text in `content.wording`, a rule in this package, and an
entry in `rules.compiled_cards`. It logs by handing `Position.log` a method that builds the event.
"""
