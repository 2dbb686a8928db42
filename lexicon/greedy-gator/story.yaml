# Greedy Gator's story: the lines that both teams share, the reasons to set out, and the ending.

lines:
  # Hops with a leap in them.
  leapt:
    ["{Who} leapfrogged to {planks}.", "{Who} leapt to {planks}.", "{Who} bounced to {planks}.",
     "{Who} sprang to {planks}.", "{Who} jumped to {planks}.", "{Who} went boing to {planks}.",
     "{Who} flew over to {planks}.", "{Who} hopped heads to {planks}.", "{Who} shot over to {planks}.",
     "{Who} bounded to {planks}.", "{Who} rocketed to {planks}.", "{Who} popped over to {planks}.",
     "{Who} frog jumped to {planks}.", "{Who} soared to {planks}.", "{Who} flipped over to {planks}.",
     "{Who} climbed over to {planks}.", "{Who} whooshed to {planks}.", "{Who} zipped over to {planks}.",
     "{Who} somersaulted to {planks}.", "{Who} pinged to {planks}.", "{Who} vaulted to {planks}.",
     "{Who} piggybacked to {planks}.", "{Who} blasted off to {planks}.", "{Who} hurdled to {planks}.",
     "{Who} looped over to {planks}."]
  leapt.far:
    ["You won {count} free hops!", "{Count} free hops, {player}!", "Your plan got {count} free hops!",
     "That's {count} hops for free!", "{Count} extra hops, thanks to you!", "You found {count} free hops!",
     "What a leap, {player}!", "You made them fly, {player}!", "{Count} bonus hops, clever you!",
     "Even the frogs are clapping!", "That was a giant boing!", "A kangaroo would be proud!",
     "You saved {count} whole hops!", "The gator's mouth fell open!", "You've got springs, {player}!",
     "The whole bridge bounced!"]

  # A monkey and a parrot fall in together.
  splashed.both (instruction):
    ["Monkey and parrot both start again!", "A double splash, and both start again!",
     "Monkey and parrot swim back to start!", "Both fall in, and paddle back to start!", "Both float back to start!",
     "Both go soggy, and start again!", "Both bump heads, and start again!", "Both make a wave, and start again!",
     "Both bob like apples back to start!", "Both share a bath, and start again!", "Both drip back to the start!",
     "Both blow bubbles back to the start!", "Both wave goodbye, and start again!",
     "Both get wet bottoms, and start again!", "Both squelch back to the start!", "Both land on a log, and start again!",
     "Both giggle back to the start!", "Both ride a turtle back to start!", "Both say oops, and start again!",
     "Both grab a towel, and start again!"]
  splashed.both@table:
    ["Put the monkey and the parrot from {plank} back at their starts.",
     "Take the monkey and the parrot off {plank}, and put them back at their starts."]
  splashed.both@brief:
    ["Both back to start.", "Both start again."]

  # The plank flips that her plan has just taken a mover off.
  dodged:
    ["<speaker> Good thing you moved me, {player}!", "<speaker> You saved me, {player}!",
     "<speaker> I was just there, {player}!", "<speaker> Just in time, {player}!", "<speaker> You kept me dry, {player}!",
     "<speaker> That was close, {player}!", "<speaker> Clever you, {player}, I'd gone!",
     "<speaker> Nobody there, thanks to {player}!", "<speaker> Too late, {player} moved me!",
     "<speaker> You fooled him, {player}!", "<speaker> What an escape, {player}!",
     "<speaker> My toes thank you, {player}!", "<speaker> You knew it, {player}!", "<speaker> No bath for me, {player}!",
     "<speaker> {player} got me away!", "<speaker> Quick thinking, {player}!",
     "<speaker> Only my shadow fell in, {player}!", "<speaker> You rescued me, {player}!",
     "<speaker> I owe you a hug, {player}!", "<speaker> {player} was too fast for you!"]

  # Each reason to set out, and how it ends. Whoever wins, both teams share in it.
  quest.picnic.end: "The {side} spread out the picnic, and there's room on the blanket for everybody."
  quest.birthday: "It's Baby Hippo's birthday, and she wants fruit for her cake!"
  quest.birthday.end: "Baby Hippo gets a {fruit} cake, and both teams help to blow out the candle."
  quest.sloth: "Sloth has a cold, and only fresh fruit will cheer him up."
  quest.sloth.end: "Sloth eats his {fruit} very, very slowly, and his sneezes are gone."
  quest.band: "The jungle band has lost its drums. Fruit will have to do!"
  quest.band.end: "The {side} bang the {fruit} drums, and everybody dances."
  quest.pancakes: "Granny Tortoise is making pancakes, and has nothing to put on top."
  quest.pancakes.end: "Granny Tortoise piles up {fruit} pancakes, and both teams get seconds."
  quest.elephant: "Little Elephant can't sleep without a bedtime snack."
  quest.elephant.end: "Little Elephant munches a {fruit}, and snores until the leaves shake."
  quest.hat: "Giraffe is going to a party, and she wants a hat made of fruit."
  quest.hat.end: "Giraffe wears her {fruit} hat, and takes everybody to the party on her back."
  quest.ice cream: "It's the hottest day ever, and Tiger's ice cream shop has run out of fruit!"
  quest.ice cream.end: "Tiger scoops {fruit} ice cream for both teams, and it drips on all their toes."
  quest.school: "The frog school is learning to count, and needs some fruit to count with."
  quest.school.end: "The little frogs count one {fruit}, two, and then they eat the lesson."
  quest.boat: "The ants want to sail away, and they need some fruit for a boat."
  quest.boat.end: "The ants sail off in their {fruit} boat, waving all their legs."
  quest.moon: "Owl is having a midnight feast, and everybody must bring something."
  quest.moon.end: "The {side} share their fruit under the moon, and the fireflies bring the lights."
  quest.neighbour: "A shy zebra has just moved in. Let's bring her a present!"
  quest.neighbour.end: "The zebra loves her {fruit}, and now she has two whole teams of friends."
  quest.tooth: "Lion has a wobbly tooth, so he needs a nice soft smoothie."
  quest.tooth.end: "Lion slurps his {fruit} smoothie, and out pops the tooth!"
  quest.eggs: "Mother Duck's eggs are hatching, and the babies will want breakfast."
  quest.eggs.end: "Five new ducklings nibble {fruit} porridge, and follow the {side} everywhere."
  quest.painting: "Gorilla wants to paint a bowl of fruit, but his bowl is empty."
  quest.painting.end: "Gorilla paints the {fruit}, and puts both teams in the picture too."
  quest.garden: "Mole is planting a garden, and he wants to grow a fruit tree."
  quest.garden.end: "Mole plants a {fruit}, and the soggy ones shake themselves to water it."
  quest.circus: "The jungle circus starts soon, and Snake has nothing to juggle!"
  quest.circus.end: "Snake juggles the fruit with his tail, and both teams sit in the front row."

  # Who has won.
  won:
    ["The {side} win! Hooray for {player}!", "A feast for the {side}! Well done, {player}, you win!",
     "You did it, {player}! The {side} win!", "The {side} win, thanks to {player}!",
     "Bang the drums for {player}, the {side} win!", "The whole jungle cheers, because you win, {player}!",
     "Big claps for {player}, because the {side} win!", "The race goes to the {side}, led by {player}!",
     "Shake the trees, the {side} win with {player}!", "You got the {side} over first, {player}, so you win!",
     "The frogs all sing it: the {side} win, with {player}!", "What a finish, {player}, your {side} win!"]
  won@brief:
    ["The {side} win! Hooray for {player}!", "You win, {player}!"]
  lost:
    ["The {side} win this time. That was a good try!", "This one goes to the computer. Well played!",
     "The {side} got there first today.", "The computer's {side} win, and what a race you gave them!",
     "It's the {side}' turn to win.", "The {side} win, but they had to work for it!",
     "The computer wins this one, and shakes your hand.", "The {side} win, and wave for you to come over.",
     "The {side} are first, and they've saved you a seat.", "This race goes to the {side}, and they say: good game!"]

  # The look back. {player} is a name, or "you", or "we".
  recap.splash:
    ["{Player} splashed a {rival} off {plank}.", "{Player} gave the {rival} on {plank} a surprise bath.",
     "{Player} tipped a {rival} right off {plank}.", "{Player} sent a {rival} swimming from {plank}.",
     "{Player} made that great big splash at {plank}.", "{Player} found the {rival} on {plank}, and in it went.",
     "{Player} turned {plank} into a diving board.", "{Player} got a {rival} soaking wet at {plank}.",
     "{Player} showed a {rival} the fishes, under {plank}.", "{Player} flipped {plank}, with a {rival} on top."]
  recap.stop:
    ["{Player} stopped a {rival} just before it could win.", "{Player} splashed a {rival} that was nearly home.",
     "{Player} flipped {plank}, and not a moment too soon.", "{Player} caught a {rival} at the very last moment.",
     "{Player} dunked the winning {rival}, just in time.", "{Player} kept the race going, with that splash at {plank}.",
     "{Player} said not so fast, to the {rival} on {plank}.", "{Player} sent a {rival} all the way back from {plank}."]
  recap.leap:
    ["{Player} won {hops} with one leapfrog.", "{Player} sent the {side} bouncing, for {hops}.",
     "{Player} made a {mover} jump over its friends.", "{Player} found {hops} in a single turn.",
     "{Player} had the {side} leaping like frogs.", "{Player} got {hops}, and the bridge went boing.",
     "{Player} played leapfrog high over the river.", "{Player} put springs in a {mover}'s feet, for {hops}.",
     "{Player} made the leap that the fish still talk about.", "{Player} lined the {side} up for {hops}."]
  recap.safe:
    ["{Player} hid a {mover} on the safe plank.", "{Player} found a dry seat for a {mover}.",
     "{Player} put a {mover} where the gator couldn't reach.", "{Player} gave a {mover} a rest in the middle.",
     "{Player} tucked a {mover} up on the safe plank.", "{Player} kept a {mover} snug, halfway over."]
  recap.home:
    ["{Player} got a {mover} all the way home.", "{Player} brought a {fruit} safely over the river.",
     "{Player} walked a {mover} right past the gator.", "{Player} landed a {mover} on the far bank.",
     "{Player} delivered a {fruit}, with no bites in it.", "{Player} helped a {mover} over all seven planks.",
     "{Player} made one {mover} very proud, by getting it home.", "{Player} carried a {fruit} to the feast."]
  recap.win:
    ["{Player} brought the winning {mover} home.", "{Player} made the very last hop.",
     "{Player} got the last {fruit} over the river.", "{Player} finished the race with a happy {mover}.",
     "{Player} hopped the {side} to the finish.", "{Player} landed the {fruit} that won it.",
     "{Player} cheered the last {mover} off the bridge.", "{Player} made the move that started the party.",
     "{Player} slipped the last {mover} past the gator.", "{Player} picked the plank that won the game."]
  recap.dodge:
    ["{Player} moved a {mover} off {plank} just in time.", "{Player} saved a {mover} from a splash at {plank}.",
     "{Player} left the gator an empty plank.", "{Player} got a {mover} away, right before {plank} flipped.",
     "{Player} fooled the gator at {plank}.", "{Player} kept a {mover} dry with one clever hop."]
  recap.hop:
    ["{Player} got the {side} out on the wobbly bridge.", "{Player} kept the {side} hopping.",
     "{Player} helped a {mover} to be brave.", "{Player} rolled the gator, and flipped a plank."]
