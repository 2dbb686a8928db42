# Mermaid Island together: votes, helping, counting, and what she sees at a glance.

lines:
  # Votes
  wand.vote.ask (question): ["{player}, shall we use {wands}?", "{player}, do we use {wands}?"]
  wand.vote.help: "A wand pushes the witch back, and then it's used up. We have {held}. Yes uses the magic, and no keeps it."
  wand.vote.next.ask (question): ["{player}, use {wands}?", "And you, {player}: use {wands}?"]
  wand.vote.next.help: "We're voting on {wands}. Yes uses the magic, and no keeps it."
  wand.vote.again.ask (question): ["Once more, {player}: shall we use {wands}?", "Now, {player}: do we use {wands}?"]
  wand.vote.again.help: "You may change your mind. Yes uses the magic, and no keeps it."
  wand.vote.decide.ask (question): ["{player}, you decide. Do we use {wands}?", "It's up to you, {player}. Shall we use {wands}?"]
  wand.vote.decide.help: "It's your turn, so you decide. Yes uses the magic, and no keeps it."
  vote.reasons: "<speaker> Magic now {helps}, but {against}."
  reason.saves: "saves {who}"
  reason.me: me
  reason.island: keeps her off the island
  reason.slow: slows the witch down
  reason.later: we might need it later
  reason.spent: then it's used up
  reason.harm: it could spoil things too

  # Helping
  helping.bridge: ["If {who} swims, {friend}'s spin might reach a bridge.", "{who} could set up a bridge for {friend}."]
  helping.wand: ["If {who} swims, {friend}'s spin might find a wand.", "{who} could set up a wand for {friend}."]
  helping.home: ["If {who} swims, {friend}'s spin might get her home.", "Move {who}, and {friend} might get her home."]
  helping.same: "That's kind! This time, no swim is special for {friend}."
  helping.later: "You can do that when you pick who swims."
  advice.ask (question): "{friend}, what do you think: {options}?"
  advice.ask@switch: "{friend}, what do you think?"
  advice.help: "Say the mermaid that you would pick. It's only an idea."
  advice.given: "{friend} says {label}. You decide, {player}."
  advice.none: "It's up to you, {player}."
  thanks.set up:
    - "{helper} set that up. Thank you, {helper}!"
    - "Thank you, {helper}! Your swim helped {player}."
    - "That's thanks to {helper} too!"
    - "{helper} got her close. Thank you, {helper}!"
    - "What teamwork! Thank you, {helper}."
  thanks.in time: ["She missed, thanks to {helper}'s swim!", "Thank you, {helper}! Your swim was just in time."]

  # Counting. {said} is the numbers before the gap, and {whole} is all of them.
  count.ask (question, chat): "{Text}"
  count.help: "Say the answer, and I'll help if it's tricky. The swim stays the same."
  count.help@switch: "Pick the answer. The swim stays the same."
  count.addressed: "{player}! {Text}"
  count.strokes: ["Count {who}'s swishes. {Said}, and then?", "Let's count for {who}. {Said}, and then?"]
  count.strokes@0: ["How many swishes did {who} make?", "How many spaces did {who} swim?"]
  count.counted_on: ["Count on with {who}. {Said}, and then?", "{who} counts on. {Said}, and then?"]
  count.compared: "{who} is on {space}, and {other} is on {other_space}. Who is nearer the island?"
  count.right.number: ["{Number}, yes!", "Yes, {number}!", "That's it, {number}!", "{Number} it is!",
    "{Number}! Well counted.", "Right, {number}!", "{Number}! You got it.", "Lovely, {number}!", "{Number}, just right!",
    "Good counting! {Number}.", "{Number}! Well done.", "Hooray, {number}!"]
  count.wrong.number: ["Good try! {Whole}.", "Let's do it together. {Whole}!", "Thank you! It goes: {whole}.",
    "Count with me. {Whole}!", "Here it is. {Whole}.", "That was tricky! {Whole}.", "Let me help. {Whole}.", "Listen! {Whole}.",
    "Nice try! {Whole}."]
  count.wrong.number@0: ["Good try! It was just one.", "Thank you! That was just one."]
  count.none.number: "{Whole}!"
  count.none.number@0: "It was just one."
  count.right.compared: ["Yes, {front}! {More} is more than {less}.", "That's it! {More} comes after {less}."]
  count.wrong.compared: ["Good try! It's {front}, because {more} comes after {less}.", "Thank you! It's {front}. {More} is more than {less}."]
  count.none.compared: "It's {front}, because {more} comes after {less}."

  # What happens if
  would.swim: "would swim to number {space}, at {place}"
  would.bridge: "would cross a bridge, to number {space}"
  would.wand: "would find a wand, on number {space}"
  would.bridge and wand: "would cross a bridge, and find a wand on number {space}"
  would.home: would get home
  would.bump: would land on the witch, and go back to Start
  would.blocked: "would stop on number {space}, because the witch blocks the bridge"
  if.swims: "{who} {would}."
  if.spun: "With a {number}, {who} {would}."
  if.spin: "If you spin {spins}, a mermaid swims. If you spin the witch, she takes one step."
  if.witch: "The witch's step would take her to number {space}, and she'd catch nobody."
  if.witch.catches: "The witch's step would send {who} back to Start."
  if.witch.wins: "The witch's step would take her to the island, and she'd win."
  if.wand: "A wand would push the witch back to number {space}, and be used up."

  # How far, and what is near
  thing.witch: the witch
  thing.bridge: a bridge
  thing.wand: a wand
  thing.island: the island
  gap.ahead: "{Thing} is {spaces} ahead of {who}."
  gap.behind: "{Thing} is {spaces} behind {who}."
  gap.same: "{Thing} is on the same space as {who}."
  gap.there: "{Who} is at {place} now."
  gap.no bridge: "There's no bridge ahead of {who}."
  gap.no wand: "There's no wand ahead of {who}."
  near.nothing: "There's only open water just ahead of {who}."
