# Greedy Gator's story: the lines that both teams share, the reasons to set out, and the ending.

lines:
  # What a mover says as it falls in. The words are in monkeys.yaml and parrots.yaml.
  cry: "<speaker> {cry}"

  # The plank flips that she has just taken a mover off.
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
  won: ["You win, {player}! Hooray!", "The {side} win! Hooray for {player}!", "You did it, {player}! You win!"]
  lost: ["The {side} win this time.", "This time, the {side} win.", "The {side} win. Good try!"]

  # The look back. {player} is a name, or "you", or "we".
  recap.splash: ["{Player} gave {who} a surprise bath.", "{Player} splashed {who} into the river.", "{Player} got {who} soaking wet."]
  recap.stop: ["{Player} stopped {who} just in time.", "{Player} splashed {who}, so near home."]
  recap.leap: ["{Player} played leapfrog with {who}.", "{Player} helped {who} leap over friends."]
  recap.safe: ["{Player} kept {who} safe in the middle.", "{Player} got {who} to the safe plank."]
  recap.home: ["{Player} got {who} all the way home.", "{Player} got {who} past the gator."]
  recap.win: ["{Player} brought {who} home to win.", "{Player} made the winning hop with {who}."]
  recap.dodge: ["{Player} moved {who} just in time.", "{Player} saved {who} from a splash."]
  recap.hop: ["{Player} kept the {side} hopping.", "{Player} helped the {side} to be brave."]
