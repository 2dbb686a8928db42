# Mermaid Island: its phrases, questions and answers. Its other files hold the story. The format is in docs/architecture.md.

names:
  bubbles: Bubbles
  daisy: Daisy
  coco: Coco

reserved: [spin, bubbles, daisy, coco, use a wand]

phrases:
  title: [Mermaid Island, mermaids, mermaid, the mermaid game, the mermaid one]
  spin: [spin, go, ready, spin it, spin the spinner, I'm ready, let's go, my turn, let me spin, I want to spin, +yes]
  # One, two and three always mean these three, whatever order they are offered in.
  bubbles: ["{bubbles}", +one]
  daisy: ["{daisy}", +two]
  coco: ["{coco}", +three]
  witch: [the witch, witch, sea witch, the sea witch]
  # Never a bare "wand": it sounds like "one".
  use a wand: [use a wand, magic, use the wand, use magic, use our wand, magic wand, wave a wand, use one wand]
  use wands: ["use {number} wands", "{number} wands"]
  use all wands: [use all the wands, use all our wands, all the wands]
  use it: [use it, use them, do it anyway]
  keep it: [keep it, save it, keep them, keep the wand, keep the wands, keep the magic, no magic, no wand, no wands, don't use a wand, don't use it]
  lagoon: [the little lagoon, lagoon, little lagoon, the little one]
  classic: [the big sea, big sea, classic, the big one]
  storm: [the storm, storm, stormy]
  bigger sea: [bigger sea, a bigger sea, bigger]
  smaller sea: [smaller sea, a smaller sea, smaller]
  where is: ["where is {who}", "where's {who}"]
  where is the witch: [where is the witch, where's the witch, where is the sea witch]
  how many wands: [how many wands, how many wands do we have, where are the wands, where is the wand]
  where are the bridges: [where are the bridges, where is the bridge, where's the bridge]
  where is the island: [where is the island, where's the island, where is home]
  how far is the bridge: [how far is the bridge, how far to the bridge]
  is the witch near: [is the witch near me, is the witch near, is the witch close]
  help a friend: [help the next player, help my friend]
  help by name: ["help {name}", "I want to help {name}"]
  ask a friend: [ask a friend, ask my friend, ask the team]
  ask by name: ["ask {name}", "{name}, help me", "help me, {name}", "what do you think, {name}", "{name}, what do you think"]
  what was spun: [what did I spin, what did I get, spin, go, a one, a two, a three, I got one, I got two, I spun one, I spun two]
  the numbers: [the numbers, tell me the numbers, in numbers, how many spaces, what number are we on, give me the numbers]
  the places: [the places, what are the places, tell me the way]
  auto_spin.on: [spin for me, you do the spinning, keep spinning, skip the spins]
  auto_spin.off: [let me spin, I want to spin, stop spinning, don't spin for me]
  rule.win: [how do we win, how do you play, how do I win, what are the rules]
  rule.wand: [what does a wand do, what do wands do, what's a wand]
  rule.witch: [what does the witch do, who is the witch]
  rule.bridge: [what does a bridge do, what do bridges do, what's a bridge]
  rule.spinner: [what's on the spinner, what does the spinner do]

asked like:
  spin: [solo]
  risk: [anyway]
  wand: [wand.vote, wand.vote.next, wand.vote.again, wand.vote.decide]
  swim: [advice]

picks:
  swim: [swim.bridge, swim.wand, swim.home, swim.front, swim.back, swim.danger]
  risk.no: [bubbles, daisy, coco, cancel, keep it]
  board.lagoon: [easier]
  board.storm: [harder]
  board.help: [ask.what]
  sequel.bigger sea: [harder, storm]
  sequel.smaller sea: [easier, lagoon]
  care.yes: [spin, bubbles, daisy, coco]

topics:
  bubbles: ["{bubbles}"]
  daisy: ["{daisy}"]
  coco: ["{coco}"]
  mermaid: [mermaid, mermaids, tail]
  witch: [witch, sea witch, witch's, witchy]
  wand: [wand, wands, wand's, magic, abracadabra, poof, twinkle]
  bridge: [bridge, bridges, shortcut, harp]
  island: [island, mermaid island, home, bells]
  spinner: [spinner, spin, spun, arrow, whirls]
  space: [space, spaces, step, steps, number, numbers]
  sea: [sea, big sea, bigger sea, smaller sea, bigger, smaller]
  lagoon: [lagoon]
  storm: [storm]
  seaweed: [seaweed]
  shore: [shore]
  shell: [shell]
  crab: [crab, crabs]
  swimming: [glides, paddles, twirls, flicks, swish, swishes, zooms, floats, floating, whoosh, splish]
  creeping: [creeps, shuffles, plods, wobbles, squelchy, tumbles]
  sneaking: [sneaks, slips, peeks]
  grumbling: [grumbling, humming]
  sparkling: [sparkling, shimmer]
  giggling: [giggling]
  bump: [bump, bumps, land, lands]

lines:
  # Her own words
  spin.guess.spin: "Shall I spin for you?"
  guess.auto_spin.on: "Shall I do all the spinning from now on?"
  solo.guess.spin: "Shall I spin for you?"
  wand.guess.yes: "You want the magic. Is that right?"
  wand.guess.no: "We keep our magic. Is that right?"
  risk.guess.yes: "She swims anyway, and goes back to Start. Is that right?"
  risk.guess.no: "You'd like to pick again. Is that right?"
  far.near: ["We're nearly there!", "Not far now!"]
  far.middle: "We're just halfway."
  far.half: ["We're more than halfway.", "We're over halfway there."]
  far.long: ["We still have a way to go.", "It's still quite a swim."]
  standing: ["We're all one team, against the witch.", "We all win together, if we beat the witch."]
  about.mermaid: "A mermaid is a pretend girl with a fish's tail. Ours are {bubbles}, {daisy} and {coco}."
  about.witch: "The Sea Witch is more silly than scary. When we spin her, she takes one step, and a mermaid on her space goes back to Start. We want to reach the island before she does."
  about.wand: "A wand is a magic stick. It pushes the witch back one space, and then it's used up."
  about.bridge: "A bridge is a shortcut. A mermaid who lands on one slides far ahead, unless the witch is at the other end."
  about.island: "The island is land with sea all around it. It's the mermaids' home, at the end of our game."
  about.spinner: "The spinner is an arrow that whirls round. It stops on a number, or on the witch."
  about.space: "The way to the island is a row of spaces, like stepping stones. Each has a number."
  about.sea: "The sea is the water that we swim in. A bigger sea makes a longer game, and a smaller sea a shorter one."
  about.lagoon: "A lagoon is a small, calm bit of sea. It's our shortest game."
  about.storm: "A storm is wild wind and big waves. It's our hardest game."
  about.seaweed: "Seaweed is a slippery plant that grows in the sea."
  about.shore: "The shore is where the sea meets the land."
  about.shell: "A shell is the hard house of a little sea animal."
  about.crab: "A crab is a sea animal with a hard shell. It walks sideways!"
  about.swimming: "That's a way of moving through the water."
  about.creeping: "That's the witch's slow and silly way of moving."
  about.sneaking: "That means being very quiet, so that the witch doesn't notice."
  about.grumbling: "That's making a low noise to yourself, like this: hmm."
  about.sparkling: "Sparkling is when the sun dances on the water."
  about.giggling: "Giggling is a little laugh."
  about.bump: "That's stopping on the same space as something else."
  why.spun: "That's where the spinner stopped. It's just luck."
  why.swam: "A mermaid swims as many spaces as the spinner shows."
  why.forced: "There was only one way to swim, so I did it for you."
  why.passed: "A mermaid can swim past the witch. Only the space where she stops counts."
  why.crossed: "{who} stopped right where a bridge begins."
  why.blocked: "A mermaid won't cross while the witch waits at the other end."
  why.found: "{who} stopped on a space with a wand."
  why.bumped: "{who} stopped on the witch's space, and that means back to Start."
  why.caught: "The witch stepped onto the same space, and that means back to Start."
  why.home: "{who} has swum all the way to the island."
  why.crept: "The spinner stopped on the witch, so she takes one step."
  why.stolen: "The witch stopped on a wand, and she keeps what she finds."
  why.pushed: "A wand's magic pushes the witch back."
  why.could.bump: "This spin would take {who} right onto the witch's space."
  why.could: "That's just where {who} is, and what this spin would do."
  why.risk: "{who} would stop on the witch's space, and that means back to Start."
  why.danger: "The spinner stopped on the witch, so she takes one step. A wand can push her back first."
  why.handover: "We take turns to choose, so that everybody gets a go."
  why.won: "All three mermaids got to the island before the witch."
  why.lost: "The witch got to the island before all three mermaids did."

  spaces: "{count} spaces"
  spaces@1: one space
  wands: "{count} wands"
  wands@0: no wands
  wands@1: a wand

  # Setting out
  intro: "In Mermaid Island, we help three mermaids swim home before the silly Sea Witch."
  differs.board: "That game is on {saved}, and today's board is {wanted}."
  board.ask (question): ["Where shall we swim: {options}?", "Pick a sea: {options}?"]
  board.ask@switch: ["Where shall we swim?", "Pick a sea."]
  board.help: "The lagoon is the shortest. The storm is the hardest."
  welcome:
    - "Welcome to Mermaid Island!"
    - "Splish, splash! It's time for Mermaid Island."
    - "The sea is sparkling, and the mermaids are awake."
    - "Here come {bubbles}, {daisy} and {coco}!"
    - "Three mermaids are waiting for you."
    - "It's a fine day for a swim."
    - "Tails ready, mermaids!"
    - "The waves are calling us."
    - "{bubbles}, {daisy} and {coco} are so glad that you came."
    - "Dip your toes in. The water is warm!"
  welcome@brief: "Mermaid Island!"
  # Only where no chapter opens the game.
  set out: "We start at {place}."
  lay out (instruction): "Put the three mermaids on Start, and the witch on space {space}."

  # The spin
  spin.ask (question):
    - "{player}, say spin!"
    - "Your turn, {player}. Say spin!"
    - "{player}, ready to spin?"
    - "Now {player}. Say spin!"
    - "Over to {player}. Spin?"
  spin.ask@switch: ["{player}, your turn.", "Over to {player}.", "Now {player}."]
  spin.ask@brief: ["{player}, spin!", "Spin, {player}!"]
  spin.ask@familiar: ["{player}, spin!", "Spin, {player}!", "Your spin, {player}!"]
  spin.help: "The spinner tells us who moves: a mermaid, or the witch."
  solo.ask (question): ["Say spin!", "Ready to spin?", "Your spin, {player}!", "Time to spin!", "Say spin, {player}!"]
  solo.ask@switch: ["Your turn.", "Ready, {player}?", "Here we go."]
  solo.ask@brief: ["Spin!", "Say spin!"]
  solo.ask@familiar: ["Say spin!", "Your spin!", "Spin, {player}!"]
  solo.help: "The spinner tells us who moves: a mermaid, or the witch."
  report.ask (question): ["{player}, spin the spinner. What did you get?", "Your spin, {player}. What does it show?"]
  report.ask@brief: ["{player}, what did you spin?", "What did you get, {player}?"]
  report.help: "Spin the real spinner, and tell me: {options}."
  spun (instruction): ["A {number}!", "It's a {number}!", "You got {number}!", "That's a {number}!", "It says {number}!"]
  spun@familiar: ["A {number}!", "That's {number}!", "It's {number}!"]
  spun.witch (instruction): ["The Sea Witch!", "Uh-oh, the witch!", "It's the witch!", "Here comes the witch!"]
  spun.witch@calm: ["It's the witch's turn.", "The witch may move."]
  spun.witch@familiar: ["The witch!", "Sea Witch!"]
  set.auto_spin.on (control): "I'll spin until there's a choice. To spin yourself, say: let me spin."
  set.auto_spin.on@table: "With the real board, you spin the real spinner."
  set.auto_spin.on@switch: "I'll spin until there's a choice."
  set.auto_spin.off (control): "The spinner is yours again."
  spun already: ["You've spun a {number}.", "The spinner shows a {number}."]

  # Who swims
  handover: ["{player}, you choose.", "It's {player}'s choice.", "You pick, {player}."]
  swim.ask (question): ["Who swims: {options}?", "Who goes: {options}?"]
  swim.ask@switch: ["Who swims?", "Who shall go?"]
  swim.ask@brief: ["{options}?", "Who: {options}?"]
  swim.ask@familiar: ["{options}?", "So {options}?"]
  swim.help: "Pick a mermaid by her name, and she will swim."
  risk.ask (question):
    - "Careful! {who} would land on the witch, and go back to Start. Shall she swim anyway?"
    - "The witch is there, so {who} would go back to Start. Are you sure?"
  risk.help: "No lets you pick another mermaid."

  # Wands
  wand.ask (question): ["We need {count} wands. Shall we use their magic?", "Shall we use {count} of our wands?"]
  wand.ask@1: ["Shall we use a wand's magic?", "Team, shall we use a wand?", "Shall we push her back with a wand?"]
  wand.help: "A wand pushes the witch back, and then it's used up. We have {held}. Yes uses the magic, and no keeps it."
  warning.mermaid: ["Careful: the magic would drop the witch on {who}, who'd go back to Start.", "Careful: the magic would put the witch on {who}, and that means back to Start."]
  warning.step: "Careful: after the magic, her step would land on {who}, and that means back to Start."
  warning.wand: ["Careful: the witch would land on a wand, and keep it.", "Careful: the magic would give the witch a wand."]
  kept: ["No magic for now.", "We'll leave the magic for later."]
  anyway.ask (question): ["Shall we use the magic anyway?", "Do you still want the magic?"]
  anyway.help: "No keeps our wands for later."
  refused.no-wands: ["We have no wands just now.", "There's no wand in our bag."]
  refused.too-few-wands: ["We only have {wands}.", "That's too many. We have just {wands}."]
  refused.too-far-back: ["The witch can't go back that far, so we keep our wands.", "That would put the witch on Start, and she may not go there."]
  refused.already-home: ["{who} is already home on the island.", "{who} is home, drying her hair."]
  refused.not-on-spinner: ["That number isn't on this spinner.", "Our spinner doesn't have that number."]

  # The end
  won: ["We win!", "We did it!", "Hooray, we win!", "We all win!", "We've won!", "Our team wins!", "Everybody wins!", "We made it!"]
  lost: ["The witch wins today.", "The witch wins.", "She wins this time.", "This time, she wins."]

  # Going back
  undone.spin: "I took back {whose} spin."
  undone.swim: "I took back {whose} swim."
  undone.witch: "I took back the witch's step."
  undone.wands: "I took back the magic, so we get {wands} back."
  returned (instruction): "{Who} is back on number {space}."
  returned.start (instruction): "{Who} is back on Start."
  returned.no wand (instruction): "Take the wand off number {space}."

  # The board by ear
  where.home: "{who} are home."
  where.home@1: "{who} is home."
  where.together: "{who} are at {place}, {way}."
  where.together@1: "{who} is at {place}, {way}."
  where.last: "{who} are last, at {place}, {way}."
  where.last@1: "{who} is last, at {place}, {way}."
  where.witch: "The witch is at {place}, {way}."
  where.witch@0: "The witch is on the island."
  way.start: on Start
  way.long: not halfway yet
  way.middle: halfway
  way.half: over halfway
  way.near: nearly home
  way.chasing: "close behind {who}"
  way.witch near: nearly at the island
  way.ahead: ahead of us
  way.behind: behind us
  way.between: between our mermaids
  at.home (instruction): "{who} are home on the island."
  at.home@1: "{who} is home on the island."
  at.start (instruction): "{who} is on Start, at {place}."
  at.sea (instruction): "{who} is on number {space}, at {place}, with {left} to go."
  at.left: "{who} have {spaces} to swim."
  at.left@1: "{who} has {spaces} to swim."
  at.witch (instruction): "The witch is on number {space}, at {place}, with {count} to go."
  at.witch@0: "The witch is on the island."
  at.witch left: "The witch has {count} steps to go."
  at.witch left@0: "The witch is on the island."
  at.witch left@1: "The witch has one step to go."
  track (instruction): "The island is number {space}."
  at.chased: "The witch is {spaces} behind her."
  at.behind: "She is {spaces} behind {who}."
  held (instruction): "We have {count} wands."
  held@0: "We have no wands."
  held@1: "We have one wand."
  lying (instruction): "Wands lie on numbers {spaces}."
  lying@1: "A wand lies on number {spaces}."
  bridge: "from {near} to {far}"
  bridges (instruction): "Bridges go {bridges}."
  bridges@0: "There are no more bridges ahead."
  bridges@1: "A bridge goes {bridges}."
  map: ["Listen, from Start to the island.", "Here's the sea, from Start to the island."]
  form.start: Start
  form.island: The island
  form.witch: The witch
  form.held: Wands that the team holds
  form.wand: "The wand on {space}"
  form.lying: is still there
  form.taken: is gone
  form.spinner: Whose spin
  form.spin: "The {number} that was spun"
  form.spin.witch: The witch that was spun
  form.spin.pending: is still to be played
  form.spin.played: has been played
  stands (instruction): "{Who} are on number {space}."
  stands@1: "{Who} is on number {space}."
  stands.start (instruction): "{Who} are on Start."
  stands.start@1: "{Who} is on Start."

  # Hints. {answer} is empty, except where a yes or a no is asked for.
  hint.answer: "I'd say {label}."
  hint.spin (hint): ["Just spin, and we'll see what we get.", "It's time to spin. Ask me again after that."]
  hint.home (hint): "{answer} I'd pick {who}. She can get home!"
  hint.bridge (hint): "{answer} I'd pick {who}. The bridge is a shortcut."
  hint.wand (hint): "{answer} I'd pick {who}. She'll find a wand."
  hint.escape (hint): "{answer} I'd pick {who}, to get her away from the witch."
  hint.behind (hint): "{answer} I'd pick {who}. We leave no mermaid behind."
  hint.only-safe (hint): "{answer} I'd pick {who}. She won't bump into the witch."
  hint.sacrifice (hint): "{answer} I'd let {who} go back to Start. She'll have a better way from there."
  hint.alike (hint): "{answer} I'd pick {who}. They are on the same space, so any of them is fine."
  hint.onward (hint): "{answer} I'd pick {who}. That's our best way home."
  hint.rescue (hint): "{answer} I'd use {wands}, to keep our mermaid safe."
  hint.island (hint): "{answer} I'd use {wands}, or the witch will reach the island."
  hint.clear (hint): "{answer} I'd use {wands}, to get the witch out of our way."
  hint.push (hint): "{answer} I'd use {wands} now, to slow the witch down."
  hint.keep (hint): "I'd say no, and keep our magic for later."

  # Rules
  rule.win: "Spin, and swim a mermaid. If all three reach the island before the witch does, we all win together."
  rule.wand: "A wand pushes the witch back one space, and then it's used up. Any time you like, say: use a wand."
  rule.witch: "When we spin the witch, she takes one step. A mermaid on her space goes back to Start. If she reaches the island first, she wins."
  rule.bridge: "A mermaid who lands on a bridge slides across, far ahead. But not when the witch is at the other end."
  rule.spinner: "The spinner shows a number or the witch. A number moves a mermaid that many spaces."

  # Learning by playing
  lesson.mermaid.goal: "Get mermaids {bubbles}, {daisy} and {coco} home before the Sea Witch!"
  lesson.mermaid.choose: "You may pick which mermaid swims."
  lesson.mermaid.share: "We take turns to choose, so that everybody gets a go."
  lesson.mermaid.witch: "When we spin her, she takes one step to the island."
  lesson.mermaid.bridge: "That harp means a bridge. It's a shortcut!"
  lesson.mermaid.wand: "A wand pushes the witch back. I'll tell you when we need one."
  lesson.mermaid.together: "Wands belong to all of us, so we vote."
  lesson.mermaid.back: "That happens when a mermaid and the witch meet. She can swim again!"
  lesson.mermaid.spin for me: "If you'd like me to do the spinning, say: spin for me."
  lesson.numbers: "To hear how many spaces, say: the numbers."
  lesson.numbers@switch: "The numbers are with the questions."
  lesson.mermaid.map: "Each tap is an empty space. You'll hear each mermaid's own sound, the witch, wands and bridges on the way."

  # Captions, and "what was that?"
  sound.waves: waves on the shore
  sound.spinner: the spinner whirrs
  sound.stroke: a swish
  sound.bridge: "a harp: a bridge"
  sound.wand-found: "a twinkle: a wand"
  sound.wand: a magic shimmer
  sound.witch: the witch cackles
  sound.witch-calm: the witch hums
  sound.witch-step: the witch's step
  sound.back-to-start: a slide back to Start
  sound.home: "bells: the island"
  sound.step: an empty space
  meaning.waves: "That's the sea around Mermaid Island."
  meaning.spinner: "That's the spinner going round."
  meaning.stroke: "That's a mermaid swimming one space. It sounds higher as she gets near home."
  meaning.bridge: "That harp is a bridge. It takes a mermaid far ahead."
  meaning.wand-found: "That twinkle is a wand for the team."
  meaning.wand: "That's a wand's magic, pushing the witch back."
  meaning.witch: "That's the Sea Witch laughing. She's more silly than scary."
  meaning.witch-calm: "That's the Sea Witch, humming to herself."
  meaning.witch-step: "That's the witch taking one step."
  meaning.back-to-start: "That's a mermaid floating back to Start."
  meaning.home: "Those are the bells of the island. They ring when a mermaid gets home."
