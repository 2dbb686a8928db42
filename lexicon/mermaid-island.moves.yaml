# The narrator's lines for Mermaid Island's moves. Each names the mover and her place.
# {counting} is "One, two!", or nothing. A board may name its own places, so no line says what one is like.

lines:
  counting: "{Strokes}!"
  counting@table: []
  counting@brief: []

  # Why to pick one
  could.home: ["{who} could swim all the way home!", "This spin can get {who} to the island!", "{who} can reach the island now!"]
  could.home@brief: ["{who} could get home!", "{who} can reach the island!"]
  could.home@familiar:
    - "{who} could get home!"
    - "{who} can reach the island!"
    - "That gets {who} home!"
    - "The island is there for {who}."
    - "{who} could finish now!"
    - "That's enough to bring {who} home."
    - "Home is in reach for {who}."
    - "{who} could make it home."
    - "{who} could land on the island."
    - "This could be {who}'s last swim."
  could.bridge: ["{who} could take a bridge, far ahead to {place}.", "There's a bridge for {who}: a shortcut to {place}.", "A bridge could carry {who} right to {place}."]
  could.bridge@brief: ["{who} could reach a bridge.", "There's a bridge for {who}."]
  could.bridge@familiar:
    - "{who} could reach a bridge."
    - "There's a bridge for {who}."
    - "{who} could take the bridge."
    - "That gets {who} to a bridge."
    - "A bridge is waiting for {who}."
    - "{who} can catch the bridge."
    - "The bridge is just right for {who}."
    - "{who} could slide over a bridge."
    - "{who} has a bridge in reach."
    - "That puts {who} on a bridge."
    - "I hear a bridge for {who}."
    - "{who} could zoom over the bridge."
  could.wand: ["{who} could find a wand, to push the witch back.", "There's a wand for {who}. Wands keep us safe.", "{who} could get a wand, to stop the witch."]
  could.wand@brief: ["{who} could find a wand.", "There's a wand for {who}."]
  could.wand@familiar:
    - "{who} could find a wand."
    - "There's a wand for {who}."
    - "{who} could pick up a wand."
    - "That gets {who} to a wand."
    - "A wand is waiting for {who}."
    - "{who} can reach a wand."
    - "I spy a wand for {who}."
    - "{who} could fetch us a wand."
    - "A wand twinkles ahead of {who}."
    - "That lands {who} on a wand."
    - "{who} could win us a wand."
    - "{who} has a wand in reach."
    - "A wand lies just right for {who}."
    - "{who} could scoop up a wand."
    - "I hear a wand for {who}."
    - "That spin takes {who} to a wand."
  could.escape: ["The witch is right behind {who}, and could catch her.", "{who} should swim, or the witch may catch her.", "If {who} stays, the witch may send her back."]
  could.escape@brief: ["The witch is right behind {who}.", "{who} should swim away!"]
  could.escape@familiar:
    - "The witch is right behind {who}."
    - "{who} should swim away!"
    - "{who} has the witch on her tail."
    - "The witch could catch {who} next."
    - "{who} needs to get away."
    - "The witch is one step from {who}."
    - "{who} could escape the witch."
    - "The witch is too close to {who}."
    - "{who} can hear the witch behind her."
    - "{who} isn't safe where she is."
  could.behind: ["{who} is last, and we need all three home.", "{who} is at the back, and she must get home too.", "{who} is last, way back at {place}."]
  could.behind@brief: []
  could.behind@familiar:
    - "{who} is last."
    - "{who} is behind."
    - "{who} is at the back."
    - "{who} could catch up."
    - "{who} has the longest way."
    - "{who} is last, at {place}."
    - "Don't forget {who}, at the back."
    - "{who} is waiting at the back."
    - "{who} is far from the front."
    - "{who} waves from the back."
    - "{who} has the most to swim."
    - "Last in line is {who}."
    - "{who} has some catching up to do."
    - "Our last mermaid is {who}."
    - "{who} is coming last."
    - "At the back, there's {who}."
    - "{who} calls from the back."
    - "Nobody is behind {who}."
    - "{who} is still last in line."
    - "{who} would like to catch up."
    - "The one at the back is {who}."
    - "{who} is following behind."
    - "{who} is bobbing at the back."
    - "{who} has the most sea to cross."
  could.bump: ["{who} would bump the witch, and go back to Start.", "{who} would land on the witch, and start again."]
  could.bump@brief: ["{who} would bump into the witch.", "{who} would land on the witch."]
  could.bump@familiar:
    - "{who} would bump into the witch."
    - "{who} would land on the witch."
    - "The witch is in {who}'s way."
    - "{who} would swim into the witch."
    - "That puts {who} on the witch."
    - "Careful: {who} would meet the witch."
    - "{who} would crash into the witch."
    - "{who} would bonk the witch."

  # A swim
  swam: ["Move {who} {spaces}, to number {space}, at {place}.", "{who} goes {spaces}, to number {space}, at {place}."]
  swam.arrived:
    - "{counting} {who} reaches {place}."
    - "{counting} {who} swims into {place}."
    - "{counting} {who} glides into {place}."
    - "{counting} {who} arrives at {place}."
    - "{counting} {who} finds {place}."
    - "{counting} Welcome to {place}, {who}!"
    - "{counting} {who} splashes into {place}."
    - "{counting} Now {who} is at {place}."
    - "{counting} {who} twirls into {place}."
    - "{counting} {who} pops up at {place}."
    - "{counting} {who} dives into {place}."
    - "{counting} {who} gets to {place}."
    - "{counting} {who} zooms into {place}."
    - "{counting} Here's {place}, {who}!"
    - "{counting} {who} floats into {place}."
    - "{counting} {who} makes it to {place}."
    - "{counting} {who} paddles into {place}."
    - "{counting} {who} wiggles into {place}."
    - "{counting} {who} comes to {place}."
    - "{counting} A wave brings {who} to {place}."
    - "{counting} {who} dances into {place}."
    - "{counting} {who} says hello to {place}."
    - "{counting} {who} slides into {place}."
    - "{counting} {who} tumbles into {place}."
    - "{counting} {who} races into {place}."
    - "{counting} On to {place} goes {who}!"
    - "{counting} {who} bobs into {place}."
    - "{counting} {who} swishes into {place}."
    - "{counting} {who} follows a fish to {place}."
    - "{counting} {who} leaps into {place}."
    - "{counting} {who} hurries into {place}."
    - "{counting} {who} rolls into {place}."
    - "{counting} {who} peeks into {place}."
    - "{counting} {who} sails into {place}."
    - "{counting} That takes {who} to {place}."
    - "{counting} {who} flips into {place}."
    - "{counting} {who} rides a wave to {place}."
    - "{counting} {who} bounces into {place}."
    - "{counting} {who} has come to {place}."
    - "{counting} {who} whooshes into {place}."
  swam.arrived@brief: ["{who} reaches {place}.", "{who} gets to {place}."]
  swam.stayed:
    - "{counting} {who} is still at {place}."
    - "{counting} {who} swims on through {place}."
    - "{counting} {who} glides through {place}."
    - "{counting} {who} paddles along {place}."
    - "{counting} {who} twirls through {place}."
    - "{counting} {who} splashes through {place}."
    - "{counting} {who} wiggles through {place}."
    - "{counting} {who} dives through {place}."
    - "{counting} {who} floats along {place}."
    - "{counting} {who} zooms through {place}."
    - "{counting} {who} dances through {place}."
    - "{counting} {who} swishes along {place}."
    - "{counting} {who} bobs along {place}."
    - "{counting} {who} races through {place}."
    - "{counting} {who} tumbles through {place}."
    - "{counting} {who} hurries through {place}."
    - "{counting} {who} rolls along {place}."
    - "{counting} {who} sails through {place}."
    - "{counting} {who} flips through {place}."
    - "{counting} {who} bounces along {place}."
    - "{counting} {who} keeps going through {place}."
    - "{counting} More of {place} for {who}."
    - "{counting} {who} is crossing {place}."
    - "{counting} {who} hums her way through {place}."
    - "{counting} {who} slides along {place}."
    - "{counting} On through {place} goes {who}."
    - "{counting} {who} chases a fish through {place}."
    - "{counting} {who} whooshes through {place}."
    - "{counting} {who} explores {place} some more."
    - "{counting} {who} flicks her tail at {place}."
    - "{counting} {who} swims backstroke at {place}."
    - "{counting} {who} loops through {place}."
    - "{counting} {who} zigzags through {place}."
    - "{counting} {who} rides a wave at {place}."
    - "{counting} {who} drifts along {place}."
    - "{counting} {who} leaps along {place}."
    - "{counting} {who} goes deeper into {place}."
    - "{counting} {who} sings her way through {place}."
    - "{counting} {who} scoots along {place}."
    - "{counting} {who} makes ripples at {place}."
    - "{counting} Still at {place}, {who} swims on."
    - "{counting} {who} skims across {place}."
    - "{counting} {who} wriggles along {place}."
    - "{counting} {who} kicks on through {place}."
    - "{counting} {who} darts through {place}."
    - "{counting} {who} swirls through {place}."
    - "{counting} {who} waves at a crab at {place}."
    - "{counting} {who} moves up through {place}."
    - "{counting} {who} speeds along {place}."
    - "{counting} {who} swoops through {place}."
  swam.stayed@brief: ["{who} is still at {place}.", "{who} swims on at {place}."]
  passed:
    - "{counting} {who} slips past the witch, at {place}!"
    - "{counting} {who} sneaks by the witch, to {place}."
    - "{counting} {who} dives under the witch, at {place}!"
    - "{counting} {who} zooms past the witch, at {place}!"
    - "{counting} {who} leaps over the witch, at {place}!"
    - "{counting} {who} wiggles past the witch, at {place}."
    - "{counting} {who} gets ahead of the witch, at {place}!"
    - "{counting} {who} glides round the witch, at {place}."
    - "{counting} {who} squeezes past the witch, at {place}."
    - "{counting} {who} leaves the witch behind, at {place}!"
    - "{counting} {who} darts past the witch, at {place}!"
    - "{counting} {who} floats by the witch, at {place}."
  passed@brief: ["{who} slips past the witch, at {place}!", "{who} passes the witch, at {place}."]
  crossed:
    - "{counting} Over the bridge goes {who}, to {place}!"
    - "{counting} {who} slides over the bridge, to {place}!"
    - "{counting} {who} zooms across the bridge, to {place}!"
    - "{counting} The bridge carries {who} to {place}!"
    - "{counting} {who} rides the bridge to {place}!"
    - "{counting} Up and over the bridge! {who} is at {place}."
    - "{counting} {who} whooshes down the bridge, to {place}!"
    - "{counting} The bridge drops {who} at {place}!"
    - "{counting} {who} flies over the bridge, to {place}!"
    - "{counting} {who} takes the bridge to {place}!"
    - "{counting} The bridge swings {who} over to {place}!"
    - "{counting} {who} swoops along the bridge, to {place}!"
    - "{counting} {who} hops on the bridge, and off at {place}!"
    - "{counting} The bridge lifts {who} right to {place}!"
    - "{counting} {who} sails over the bridge, to {place}!"
    - "{counting} {who} rolls down the bridge, into {place}!"
  crossed@table: ["A bridge! Slide {who} over it, to number {space}, at {place}.", "Take {who} over the bridge, to number {space}, at {place}."]
  blocked:
    - "{counting} The witch is at the other end of the bridge, so {who} stays at {place}."
    - "{counting} {who} peeks over the bridge. The witch is there! So she stays at {place}."
  found:
    - "{counting} {who} finds a wand at {place}!"
    - "{counting} {who} picks up a wand at {place}!"
    - "{counting} A wand for {who}, at {place}!"
    - "{counting} {who} spots a wand at {place}!"
    - "{counting} {who} scoops up a wand at {place}!"
    - "{counting} {who} digs up a wand at {place}!"
    - "{counting} {who} grabs a wand at {place}!"
    - "{counting} {who} dives for a wand at {place}!"
    - "{counting} {who} catches a wand at {place}!"
    - "{counting} A fish gives {who} a wand at {place}!"
    - "{counting} {who} pulls out a wand at {place}!"
    - "{counting} {who} lands on a wand at {place}!"
    - "{counting} A crab hands {who} a wand at {place}!"
    - "{counting} {who} dusts off a wand at {place}!"
    - "{counting} {who} fishes out a wand at {place}!"
    - "{counting} A wand floats up to {who} at {place}!"
    - "{counting} {who} collects a wand at {place}!"
    - "{counting} {who} bumps into a wand at {place}!"
    - "{counting} A wand twinkles for {who} at {place}!"
    - "{counting} {who} holds up a wand at {place}!"
  found@table: ["{who} finds a wand! Pick it up.", "A wand for the team! Pick it up, and keep it."]
  found.total: ["Now we have {count}.", "That makes {count}."]
  found.total@brief: []
  bumped:
    - "{counting} Bump! {who} meets the witch, and floats back to Start, at {place}."
    - "{counting} Oops! {who} bumps the witch. Back to Start, at {place}."
  bumped@table: ["That's the witch's space. Put {who} back on Start, at {place}.", "Bump! Put {who} back on Start, at {place}."]
  home:
    - "{counting} {who} is home on {place}!"
    - "{counting} Hooray, {who} reaches {place}!"
    - "{counting} {who} is safe on {place}!"
    - "{counting} {who} flops onto {place}!"
    - "{counting} {who} lands on {place}!"
    - "{counting} {who} has made it to {place}!"
    - "{counting} Welcome home to {place}, {who}!"
    - "{counting} {who} climbs onto {place}!"
    - "{counting} A wave lifts {who} onto {place}!"
    - "{counting} {who} splashes home to {place}!"
    - "{counting} {who} slides up onto {place}!"
    - "{counting} The bells ring for {who} on {place}!"
    - "{counting} {who} leaps onto {place}!"
    - "{counting} Here is {who}, home on {place}!"
    - "{counting} {who} rolls onto {place}!"
    - "{counting} {place} cheers for {who}!"
  halfway.short: ["That's halfway done!", "She has made it halfway!", "Half the way is done!"]
  nearly home.short: ["She's nearly home!", "Not far now!", "She's almost there!"]
  to go: ["{Count} mermaids to go.", "{Count} more to bring home."]
  to go@1: ["Just one to go!", "One more mermaid!"]
  to go@brief: []

  # What her choice did
  credit.saved: ["You saved {who}!", "{player}, you saved {who}!", "Your magic saved {who}!", "You kept {who} safe!", "That was you, {player}. You saved {who}!"]
  credit.held: ["You kept her off the island!", "Your magic saved the game, {player}!", "You stopped her winning!", "Thanks to you, we're still playing!"]
  credit.bridge:
    - "You found the shortcut!"
    - "You picked the quick way!"
    - "Your choice sent her far ahead!"
    - "You saved her a long swim!"
    - "You got her that ride!"
    - "That shortcut was your idea!"
    - "You caught the bridge, {player}!"
    - "You gave her a big jump!"
    - "You chose the fast way, {player}!"
    - "You made her fly, {player}!"
  credit.escape:
    - "You got {who} away from the witch!"
    - "You helped {who} escape!"
    - "You moved {who} just in time!"
    - "You kept {who} ahead of the witch!"
    - "You gave {who} some room, {player}!"
    - "You got the witch off {who}'s tail!"
    - "You looked after {who}, {player}!"
    - "You spotted the danger!"
    - "You got {who} out of the way!"
    - "You didn't let the witch catch {who}!"
  credit.home:
    - "You brought her home!"
    - "You got her there, {player}!"
    - "You showed her the way!"
    - "You finished her long swim!"
    - "You did that, {player}!"
    - "Your choice got her there!"
    - "You took her all the way!"
    - "You helped her finish, {player}!"
  credit.wand:
    - "You got us some magic!"
    - "You spotted it, {player}!"
    - "That wand is thanks to you!"
    - "You picked the magic way!"
    - "You won that for the team!"
    - "You sent her right to it!"
    - "You found it, {player}!"
    - "Your choice got us that!"
    - "You filled our magic bag!"
    - "You led her to the twinkle!"
    - "You knew just where to look!"
    - "You fetched that for us, {player}!"
    - "You made us a bit safer!"
    - "That magic is your doing!"
    - "You went for the sparkle!"
    - "You thought ahead, {player}!"
    - "You didn't leave it for the witch!"
    - "You got there before the witch!"

  # The witch's step
  crept: ["Move the witch one space, to number {space}, at {place}.", "The witch goes one space, to number {space}, at {place}."]
  crept.arrived:
    - "She shuffles into {place}."
    - "She plods into {place}."
    - "She squelches into {place}."
    - "She wobbles into {place}."
    - "She gets to {place}."
    - "She stomps into {place}."
    - "She trips into {place}."
    - "She huffs and puffs into {place}."
    - "She waddles into {place}."
    - "She flops into {place}."
    - "She creeps into {place}."
    - "She sloshes into {place}."
    - "She tiptoes into {place}."
    - "She turns up at {place}."
    - "She stumbles into {place}."
    - "She hops into {place}."
  crept.arrived@brief: ["She gets to {place}.", "She reaches {place}."]
  crept.stayed:
    - "One step, still at {place}."
    - "She shuffles along {place}."
    - "She plods through {place}."
    - "She squelches through {place}."
    - "She wobbles along {place}."
    - "She stomps through {place}."
    - "She waddles along {place}."
    - "She creeps through {place}."
    - "She sloshes through {place}."
    - "She tiptoes along {place}."
    - "She grumbles through {place}."
    - "She takes a step at {place}."
    - "She hops along {place}."
    - "She yawns her way through {place}."
    - "She stumbles along {place}."
    - "She flaps through {place}."
    - "She puffs along {place}."
    - "She slips and slides at {place}."
    - "She sniffs her way through {place}."
    - "She marches through {place}."
    - "She paddles a bit at {place}."
    - "She hiccups along {place}."
    - "She drips along {place}."
    - "She clomps through {place}."
  crept.stayed@brief: ["One step, still at {place}.", "She steps, at {place}."]
  crept.close:
    - "She's right behind {who}, at {place}!"
    - "She creeps up behind {who}, at {place}!"
    - "She's on {who}'s tail, at {place}!"
    - "She's one step from {who}, at {place}!"
    - "She shuffles up behind {who}, at {place}!"
    - "She nearly has {who}, at {place}!"
    - "She tiptoes up behind {who}, at {place}!"
    - "She pops up behind {who}, at {place}!"
  crept.close@calm: ["Now she is just behind {who}, at {place}.", "She stops behind {who}, at {place}."]
  crept.late: ["She's at {place}, only {count} steps from the island.", "She's at {place}, with {count} steps to go."]
  crept.late@1: ["She's at {place}, just one step from the island!", "She's at {place}. One more step and she wins!"]
  crept.island: ["She steps onto {place}.", "She plods up onto {place}."]
  crept.saved: ["She takes her step at {place}, and misses {who}!", "Her step lands at {place}, with nobody there!", "She steps at {place}, but can't reach {who}!"]
  crept.held: ["She takes her step, and only gets to {place}!", "Her step leaves her at {place}, not on the island!"]
  caught: ["She lands on {who}. Back to Start, at {place}!", "Whoosh! She swishes {who} back to Start, at {place}."]
  caught@table: ["Put {who} back on Start, at {place}.", "Whoosh! Move {who} back to Start, at {place}."]
  caught@calm: ["A soft wave carries {who} back to Start, at {place}.", "A wave floats {who} back to Start, at {place}."]
  stolen: ["She grabs a wand, and keeps it.", "She tucks a wand into her hat. It's gone.", "She sits on a wand, and it's hers.", "She finds a wand, so we can't have it."]
  stolen@table: ["She keeps that wand. Take it off the board.", "That wand is hers. Put it away."]

  # Wands
  danger.caught: ["Her step would send {who} back to Start! A wand can stop that.", "She's about to land on {who}! A wand would make her miss."]
  danger.caught@brief: ["She's about to land on {who}!", "Her step would catch {who}!"]
  danger.caught@familiar: ["She's about to land on {who}!", "Her step would catch {who}!", "She would send {who} back to Start!", "Only magic can save {who}!"]
  danger.island: ["She's about to reach the island, and win! A wand can stop that.", "Her next step wins the game! Only magic can stop her."]
  pushed:
    - "Poof! Back she goes, {spaces}, at {place}."
    - "Abracadabra! She tumbles back {spaces}, at {place}."
    - "Poof! The witch floats back {spaces}, at {place}."
    - "Whoosh! The witch rolls back {spaces}, at {place}."
    - "The magic blows her back {spaces}, at {place}!"
    - "The witch slides back {spaces}, at {place}!"
    - "The witch bounces back {spaces}, at {place}!"
    - "Sparkles push her back {spaces}, at {place}!"
  pushed@table: ["Move the witch back to number {space}, at {place}, and put {wands} away.", "Poof! The witch goes back to number {space}, at {place}. Put {wands} away."]

  # The best moments
  recap.held: ["{Player} kept the witch off the island, just in time.", "{Player} used the magic at the very last moment."]
  recap.saved: ["{Player} saved {who} at {place}.", "At {place}, {player} rescued {who} with magic.", "{Player} waved a wand, and {who} was safe.", "The witch nearly had {who}, but {player} stopped her."]
  recap.bridge:
    - "{Player} sent {who} over the bridge to {place}."
    - "{Player} gave {who} a ride on the bridge."
    - "{Player} found {who} a shortcut to {place}."
    - "{who} flew over the bridge, because {player} got her there."
    - "{Player} took {who} up and over the bridge."
    - "{Player} helped {who} catch the bridge."
  recap.escape: ["{Player} got {who} away from the witch at {place}.", "At {place}, {player} helped {who} escape.", "{Player} kept {who} ahead of the witch.", "The witch was close, but {player} moved {who} in time."]
  recap.home: ["{Player} brought {who} home.", "{Player} got {who} to the island.", "{Player} swam the last bit with {who}.", "{Player} rang the bells for {who}.", "{Player} helped {who} up onto the sand."]
  recap.wand: ["{Player} found a wand at {place}.", "{Player} led {who} to a wand.", "At {place}, {player} won us some magic.", "{Player} helped {who} dig up a wand.", "{Player} spotted the wand at {place}."]
  recap.passed: ["{Player} sneaked {who} past the witch.", "{Player} slipped {who} by the witch at {place}."]
