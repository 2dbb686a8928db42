game:
  mermaid-island: [Mermaid Island please, mermaids, the mermaidy one, I want to play the mermaids, mermay,
    murmaid game, mermaid iland, mermade, me want mermaid, mummaid, merbaid one, the fishy ladies,
    the one with the girls with tails, the witch one, the game with the sea witch, the one where you get wands,
    the swimming game, the under the sea one, the island game, let's go to the island, the one with Daisy in it,
    the Bubbles and Coco game, I wanna do the spinner game, the one where we all win together,
    mermaids because I've got a mermaid swimsuit, my sister likes mermaids so we'll do that one,
    gator no wait mermaids, the crocodile one actually no the mermaid one, not the gator I want mermaids,
    can we do the mermaid one again, we played gator yesterday so mermaids today, I pick the mermaids,
    mermaids mermaids mermaids, the Ariel one, the one like the little mermaid, the magic wand game,
    let's go and beat the witch, I want to help the mermaids get home, the ocean one, the sea game please,
    we will play the mermaid game only, mermaid one na, I reckon mermaids, the wee mermaids, gimme the mermaid game,
    Mermaid Island of course, I choosed mermaids, I wants the mermaid, play mermaid, do mermaids now, mermaid land,
    the mermaid islands, um the one with the three mermaids, the one where the witch chases you,
    the one where you say spin, Mummy said I can pick and I pick mermaids, "{name} wants the mermaid one",
    "me and {name} both want Mermaid Island", the alligator's too scary so mermaids,
    I feel like being in the sea with the mermaids, put the mermaids on, it has to be Mermaid Island,
    we haven't done the mermaids for ages let's do them, the pretty tails game,
    the one where they swim away from the bad lady, island, I vote mermaid, we're gonna play Mermaid Island y'all,
    could I have the mermaid story please, mermaids first and gator after]
  greedy-gator: [Greedy Gator please, gator, gweedy gator, geedy gayta, dator, the alligator one, the crocodile game,
    cwocodile, cocodile, crocky, alligigator, allidator, the snappy one, snap snap game, the monkey game,
    monkeys and parrots, the one with the birds and the monkeys, the banana one, the jungle game,
    the one with the wobbly planks, the one where you fall in the river, the splashing monkeys one, the chompy game,
    the greedy one, greedy guts, the one with the big teeth, me want gator, I wanna play the croc one,
    let's have the croc mate, mermaids no actually gator, the island one no no the alligator,
    no mermaids today I want the gator, gator because I like chomping,
    I saw a crocodile at the zoo so I want that game, my brother only likes the gator so let's do gator,
    the one where you roll at the bridge, the one where I play against you and splash your parrots,
    the hungry alligator, the one where you say one two or three, gator gator gator, do the gator,
    I pick Greedy Gator, I want be monkeys game, play crocodile, put on the parrot game, the leapfrog game,
    the one where they carry coconuts and bananas, we'll take the gator one, the crocodile one only,
    we did mermaids last time so now gator, can I do the alligator again, it's got to be the gator, greedy gate,
    greedy alligator game, I choosed the monkeys, "{name} says Greedy Gator",
    "me and {name} are doing the crocodile one", mermaids are for babies I want the gator, the green snappy guy,
    the one that goes chomp chomp, I'm in the mood for gators, let's knock some parrots off the bridge,
    um the one with the animals, the flipping planks game, gator first and mermaids after, I vote for the alligator,
    Daddy and me want the monkey one, the munky game, the one with the gator hiding underneath, give us the gator one]
  not mermaid-island: [not mermaids, not the mermaid one, no mermaids today, I don't want Mermaid Island,
    anything but the mermaids, not the witch game, I don't wanna play the swimming one, no more mermaid game,
    not the island one again, me no want mermaid, we're not doing mermaids, any game that hasn't got the witch]
  not greedy-gator: [not the gator, no crocodile, I don't want Greedy Gator, anything but the alligator,
    not the monkey one, not that snappy game, no gator today thank you, I don't wanna do the parrots one,
    not the crocodile again, me no want gator, we're not playing the gator, any game without the big teeth]
  ask.what: [what's Mermaid Island, what is Greedy Gator about, what's a gator, is a gator the same as a crocodile,
    how do you play the mermaid one, is the gator game scary, does the mermaid game have a witch,
    which one has the monkeys, what does greedy mean, what do you do in the alligator game,
    can two people play the mermaids, is Greedy Gator hard]
  hint: [which game is better, should I pick the mermaids, is the gator one the best, mermaids or gator I don't know,
    do you think I should play the crocodile one, which game should we do]
  remark: [I've got a mermaid on my pyjamas, we have Greedy Gator in a box at Nana's,
    I played the mermaid one yesterday, my cousin saw a real alligator, I can draw a mermaid,
    crocodiles lay eggs you know, my friend has that mermaid game, I've been to an island on a boat,
    gator rhymes with later]
  cancel: [mermaids oh never mind, gator no wait forget it, the crocodile um no scratch that,
    Mermaid Island no forget I said that]
  talk.thinking: [mermaids or gator hmm, um gator or mermaids let me see, I'm still thinking which game,
    ip dip mermaid gator]
  other: [Mum where's my mermaid costume, you've got my crocs on, get off you greedy pig that's my cake,
    never smile at a crocodile, Dad can we watch the little mermaid tonight]
board:
  lagoon: [the little lagoon please, lagoon, the goon, wagoon, lickle lagoon, the baby sea, the small one,
    the little sea, the teeny tiny one, the easy sea, the easiest one, the short one, the calm one with no big waves,
    let's swim in the lagoon, the little pool, I'm only little so the little one, storm no the lagoon,
    no storms just the lagoon, the lagoon because it's my first time, the wee one, widdle one,
    the smallest sea you've got, we want the lagoon again, I'll take the little water]
  classic: [the big sea please, big sea, bid sea, the big ocean, the big one, the great big sea, the big big water,
    I want the large sea, the normal one, the classic one, the medium sea, the regular sea, let's swim in the big sea,
    I'm a big girl so the big sea, lagoon no the big sea, not the storm just the big sea, the deep blue sea, big thea,
    me do big sea, the big sea because whales live there, we did the lagoon so now the big sea, the huge sea,
    the one that's not too easy and not too hard, go to the big ocean]
  storm: [the storm please, storm, torm, thtorm, the stormy sea, the thunder one, thunder and lightning,
    the rainy windy one, the hardest one, the really really hard sea, the one with the crashing waves,
    I'm brave so the storm, big sea no the storm, the lagoon's too easy give me the storm, let's go in the storm,
    stormy stormy, the hurricane, the wild one, the trickiest sea, I'm not scared of thunder so let's do that,
    me want storm, the bad weather one, bring on the storm, the tornado one, storm because I'm seven now]
  ask.what: [what's a lagoon, is the storm scary, how big is the big sea, is the storm really hard,
    does the lagoon have a witch, are there sharks in the big sea, what happens in the storm,
    which one is the easy one]
  hint: [should I do the storm, is the lagoon best for me, which sea should I pick, do you think I can do the big sea]
  remark: [we had a storm last night, I've been in the big sea with my armbands, my dog hides when there's thunder,
    lagoon is a funny word, the sea is salty]
  cancel: [the storm oh no never mind, lagoon wait forget that, big sea um no don't do that]
  other: [Mum is it going to rain, Storm get off the sofa, a sailor went to sea sea sea]
spin:
  spin: [spin please, pin, pin it, thpin, fpin, spinny, spinny spin spin, spin spin spin, sbin, spinning, pinny pin,
    me spin, me do spin, I spin now, I spinning, do a spin, spin the wheel, spin that thing, spin the spinny thing,
    give it a whirl, give it a twirl, twirl it, twizzle it, whizz it round, birl it, round and round it goes,
    make it go round, turn it, flick it, flick the spinner, whirl away, go go go, go on then spin, okay spin,
    ready steady spin, one two three spin, three two one spin, ready set go, I'm ready to spin, here we go, off we go,
    let's spin, let her rip, hit it, roll it, roll the dice, take my turn, I'll have my go, it's my go so spin,
    I said spin, spin I said, spin it super duper fast, a little baby spin, the biggest spin in the world,
    spin it gently, spin it hard, spin again, another spin, one more spin, can you spin it,
    could I have a spin please, please may I spin, do the spinner, make the arrow go, spinner go, wheel go round,
    spin it for Daisy, spin so Coco can get home, spin and I hope it's a two, spin and no witch please,
    come on spinner spin, teddy says spin, my dolly wants to say it spin, "{name} says spin",
    "it's {name} here and I say spin", wait no okay spin, hang on yes spin it now, not the wand just spin,
    no magic just spin it, don't wait just spin, stop talking and spin, I've finished my drink so spin,
    I'm back now spin it, spin it na, kindly spin it, do the spin ya, gonna spin now, lemme have a spin, gimme a spin,
    give it a go, give her a good old spin, spinaroo, spinny winny, spin a roony, wheee spin, spin like a ballerina,
    spin it like a washing machine, I'm closing my eyes now spin, fingers crossed and spin, now spin,
    just spin already, time to spin, spin spin spinner tell me what I've got, um spin, get it spinning,
    start the spinner, have a spin, I wanna do a spin, why don't we spin, let's see what the spinner says,
    spin quick before the witch wakes up]
  use a wand: [use a wand before I spin, don't spin use the wand, wand first, I want to do magic first,
    before we spin push the witch back, no spinning yet zap the witch, can we use our wand now,
    spin no wait use the wand, let's use a wand on her now, I want to wave the wand this time,
    move the witch back with the magic, she's too close use a wand]
  cancel: [don't spin, no don't spin it, don't spin yet, spin no wait don't, I didn't say spin, do not spin it,
    no spin, spin oh never mind, I didn't mean spin, don't do the spinner, use a wand oh no never mind,
    wand um forget it, don't pin it, not spin]
  talk.luck: [I hope it's a two, please please be a two, no witch no witch no witch, come on lucky two,
    I really need a one, let it be a number, I wish I get a two, anything but the witch please, be a one be a one,
    I'm crossing my toes for a two, hope I don't get her again, we need a two for the bridge,
    please spinner be nice to me, I want it to land on two, if only I could get a one, "I hope {name} gets a two",
    two would be so good, don't be the witch, big number big number, wish me luck]
  ask.what: [what's a spinner, what does spin mean, how do I spin, what happens if I spin the witch,
    can you spin a three, what's on the wheel, how does the spinner work, what happens when I say spin,
    does spinning make the witch come, what would a wand do now]
  ask.why: [why do I have to say spin, why does it always land on the witch, why did the witch move,
    how come Daisy went back, why didn't it spin]
  hint: [should I spin now, should I use a wand first, is it better to spin or do magic, do you think I should spin]
  remark: [I can spin on one leg, spinning makes me dizzy, I've got a fidget spinner, the spinner sounds clicky,
    I spun a two last time, I'm good at spinning, spiders spin webs, we've got a spinner in our other game,
    I have a spinny chair, my dress goes out when I spin, that was a long spin, I can roll over]
  other: [stop spinning on that chair, the washing's on spin, Mum my top won't spin, two more minutes Mum,
    go away Ben, ready or not here I come, go and get your own, round and round the garden like a teddy bear,
    I found a pin on the floor, put it in the bin, "{name} stop twirling you'll knock it over",
    Dad are you ready to go to the shop]
  whose turn: [is it my spin, who spins now, "is it {name} who spins", do I spin or does she, whose spin is it]
  feeling.bored: [spin spin spin that's all we ever do it's boring, I'm sick of spinning, spinning is boring]
  feeling.unfair: [she got two spins, I always spin the witch it's not fair, "{name} always gets the twos"]
swim:
  bubbles: [Bubbles please, Bubba, Bubbas, Bubbuls, Bubble, Bubbo, Bubbies, Bubby, Bubbly, Bubs, Bubboos,
    Bubbles swim, Bubbles go, go Bubbles go, Bubba do it, me want Bubba, I want Bubbles to go, move Bubbles,
    let Bubbles have a turn, it's Bubbles's go, Bubbles can swim this time, I pick Bubbles, I choosed Bubbles,
    make Bubbles swim, give it to Bubbles, help Bubbles, save Bubbles, Bubbles again, Bubbles Bubbles Bubbles,
    come on Bubbles off you go, swim Bubbles swim, the funny one, the one who tells jokes, the giggly mermaid,
    the silly one who laughs, the bubbly one, the one that starts with B, Bubbles because she's funny,
    I had bubbles in my bath so I pick Bubbles, my fish is called Bubbles so her, Bubbles hasn't had a go yet so her,
    Bubbles so she gets the wand, Bubbles over the bridge, get Bubbles home, Bubbles the one at the back,
    Bubbles because the witch is right behind her, Daisy no Bubbles, Coco I mean Bubbles, Coco no Daisy no Bubbles,
    not Daisy Bubbles, Bubbles not Coco, leave Coco there and move Bubbles, Daisy went last time so now Bubbles,
    don't leave Bubbles behind, don't forget Bubbles it's her turn, I think Bubbles, um maybe Bubbles,
    I'll go with Bubbles, let's do Bubbles, Bubbles should go, can Bubbles go please, how about Bubbles, Bubbles only,
    wee Bubbles can go, I reckon Bubbles, Bubbles lah, "{name} says Bubbles",
    "{name} wants Coco but it's my turn and I want Bubbles", Bubbles swims two, move Bubbles one space,
    her go Bubbles, Bubbles is gonna swim, it has to be Bubbles, Miss Bubbles, my teddy whispered and he said Bubbles,
    I like Daisy but I'm picking Bubbles, sorry Coco it's Bubbles this time, Bubbles needs to catch up,
    I said Bubbles, send Bubbles]
  daisy: [Daisy please, Daydee, Day Day, Daisy Daisy, Dazy, Daithy, Daisies, Dayzee, Daisy Waisy, Daze, Dizzy Daisy,
    Daisy swim, Daydee go, go on Daisy, me pick Daydee, Daisy do it, I want Daisy swim, it's Daisy's go,
    let Daisy do the swimming, my nana likes daisies so I pick Daisy, move Daisy along, Daisy's turn, help Daisy,
    rescue Daisy, push Daisy forward, give Daisy the two, Daisy gets this one, Daisy again please, I'm choosing Daisy,
    make Daisy go, swim away Daisy, quick Daisy swim, the gentle one, the flower one,
    the kind mermaid who looks after everybody, the one with the flower name, the one that starts with D,
    the quiet gentle girl, Daisy because she's my favourite, there's a Daisy in my class so Daisy,
    Daisy's been waiting ages let her go, Daisy so she can cross the bridge, Daisy can get the wand,
    take Daisy to the island, Daisy the one in front, move Daisy before the witch gets her, Bubbles no Daisy,
    Coco actually Daisy, I was going to say Bubbles but Daisy, not Coco I want Daisy, Daisy not Bubbles,
    Coco can stay and Daisy can swim, Bubbles had a turn so Daisy, don't make Daisy wait any more,
    don't leave Daisy all by herself move her, probably Daisy, er Daisy I think, Daisy I guess, we'll have Daisy,
    Daisy ought to go, could Daisy swim, what about Daisy this time, Daisy itself, aye Daisy, Daisy for sure,
    "{name} and me both say Daisy", "{name} told me to pick Daisy so Daisy", Daisy goes one, two spaces for Daisy,
    Daisy wants to swim, her called Daisy go, definitely Daisy, Princess Daisy, Mummy says Coco but I say Daisy,
    I love Coco but Daisy should go, your turn Daisy, off you pop Daisy, why don't we move Daisy, no I said Daisy,
    do Daisy]
  coco: [Coco please, Toto, Koko, Cocoa, Co Co Co, Dodo, Cokey, Coco Loco, Cocos, Toto swim, Toto do it, Coco go,
    go Coco, me want Toto, I do Coco, Coco swimmed last time and she can go again, move Coco, let Coco go, Coco's go,
    it's Coco's turn now, help Coco, save Coco, Coco needs a turn, I'd like Coco to swim, pick Coco,
    I'm gonna go Coco, make it Coco, Coco Coco Coco, zoom Coco zoom, get going Coco, the brave one,
    the explorer mermaid, the bold one who likes adventures, the chocolate name one, the one that sounds like coconut,
    the one that starts with C, Coco because she's brave, I had coco pops so I choose Coco,
    our dog's called Coco so it's got to be Coco, Coco's all lonely so let her swim, Coco onto the bridge,
    Coco so we get more magic, swim Coco home, Coco she's the furthest behind, get Coco away from the witch,
    Daisy no Coco, Bubbles wait no Coco, Daisy or Bubbles um no Coco, not Bubbles do Coco, Coco not Daisy,
    keep Daisy where she is and do Coco, Bubbles is safe so move Coco, don't leave Coco at the start,
    don't stop now Coco keep swimming, hmm Coco, I suppose Coco, Coco I think so, let's try Coco, Coco must go,
    can it be Coco, how about we do Coco, Coco is swimming this time, Coco yeah, Coco will go na, "{name} picks Coco",
    "{name} said Daisy and {other} said Bubbles but I want Coco", Coco two spaces, one step for Coco, Coco wants a go,
    Coco her turn, always Coco, Captain Coco, my bunny thinks Coco and so do I, Bubbles is funny but I choose Coco,
    never mind Daisy let's move Coco, you're up Coco, Coco can have it, I already told you Coco, use Coco]
  swim.bridge: [the bridge one, over the bridge, go across the bridge, bwidge, the bidge, bridge please,
    take the shortcut, the shortcut one, short cut, whoever gets the bridge, the one who can go on the bridge,
    the mermaid that lands on the bridge, her that goes over the bridge, I want to do the bridge, me go bridge,
    use the bridge, cross it, let her cross over, the one who gets to cross, let's go the quick way over the bridge,
    the one that skips loads of spaces on the bridge, send her over the bridge, put her on the bridge,
    the girl by the bridge, the one next to the bridge, bridge bridge bridge, we have to take the bridge,
    don't miss the bridge, don't skip the shortcut, the bridge because it's faster, I love bridges so do that one,
    the wand no the bridge, not the wand I want the bridge, forget the island go on the bridge,
    get on the bridge quick, up and over the bridge, trip trap over the bridge, slide across the bridge,
    whoosh over the shortcut, the sneaky shortcut way, who ever can cross the bridge can go,
    make somebody go on the bridge, I pick the bridge mermaid, the bridge girl, the one what goes on the bridge,
    she can go over the bridge, can we go over the bridge, I'd like the shortcut please, we'll take the bridge then,
    do the bridge move, the rainbow bridge, go bridge way, the bridge is best so that one,
    my daddy says always take the bridge so bridge, "{name} wants the bridge one", um the one with the bridge,
    the one you said would cross the bridge, I wanna zoom over the bridge, bridge it, the one who reaches the bridge,
    land on the bridge, swim to the bridge, let's cut across]
  swim.wand: [the wand one, get the wand, get a wand, grab the wand, pick up the wand, find the wand,
    go get that wand, the one who gets the wand, the one that finds a wand, whoever lands on the wand,
    the mermaid who can reach the wand, her that gets the magic, I want the wand, me want wand, get da wand,
    I want another wand, we need a wand so go there, more wands, let's get some magic, fetch the magic wand,
    swim to the wand, land on the wand, the girl next to the wand, the one near the magic stick,
    get the sparkly stick, get the fairy wand, the wand girl, don't miss the wand, don't let the witch get the wand,
    get the wand before the witch does, don't leave the wand there, the bridge no get the wand,
    not the bridge the wand one, never mind the shortcut grab the wand, get the wand because we haven't got any,
    I like magic so the one who finds it, we might need a wand later so pick it up, collect the magic,
    snatch that wand, nab the wand, take the wand, she can get the wand, somebody get the wand, can we get the wand,
    I'd like to find the wand please, go for the wand, head for the magic, the one what gets a wand,
    the one with the wand on her space, whichever one wins a wand, do the one where we get a wand,
    make her pick it up the wand, "{name} says get the wand", um the wand finding one, I wanna get the wandy,
    getting the wand is best so do that, let her find the magic, scoop up the wand, the one you said finds a wand,
    we should go and get the wand, go where the wand is, then we'll have two wands so get it]
  swim.home: [get her home, take her home, swim home, the one who gets home, the home one, home please,
    go to the island, to the island, the island one, the one who reaches the island, whoever can get to the island,
    the mermaid who'll be home, her that gets to the end, get one to the finish, let her get to the end,
    finish her swim, the one who can finish, put her on the island, land on the island, me want her home, her go home,
    go iland, all the way home, bring her home safe, let's get one home, get somebody onto the island,
    the one that's going to make it, make it to the island, cross the finish line, the finishing one,
    don't keep her waiting let her get home, don't stop before the island, the wand no get her home,
    not the bridge go to the island, get her home so she can have her tea, she's tired so let her get to the island,
    the island because then she's safe forever, home sweet home for her, send her to the island,
    swim up onto the island, the girl who gets to go home, the one what gets to the island, can she go home now,
    I want one to be home, I'd like her to reach the island, get the last bit done to the island, let her arrive,
    the one who arrives, into the island she goes, whichever one ends up home, do the one that gets there,
    go on get home, "{name} wants to get her home", um the getting home one,
    we've nearly done it get her on the island, the one you said would be home, right to the very end,
    take her to her house, get her to the finish line, one more home please, island island island,
    let that mermaid finish the race]
  swim.front: [the front one, the one in front, the one at the front, fwont one, the leader, the one in the lead,
    the one who's winning, the winning mermaid, the one that's ahead, whoever's furthest ahead,
    the one who's gone the furthest, the farthest along, her in front, front mermaid go, move the leader,
    the girl at the front, the one out in front, the one ahead of the others, the one who's coming first,
    the one in first place, the fastest one, the one that swam the most, the frontest one, the winningest one,
    keep the front one going, let the leader go again, make the front one go even further, the one leading the way,
    the one at the head of the line, the line leader, front please, do the front, me want front one,
    the one what's in front, I pick whoever is in the lead, the one who is most forward, the one way up ahead,
    the one up front, the back one no the front one, not the back one the one in front,
    leave the slow ones and move the leader, don't stop the front one keep her going,
    the front one because she's doing so well, she's winning so move her, I like winners so the one in front,
    can the front one swim, the one everybody's following, the one who's beating the other two,
    the furthest one from the start, the one on the biggest number, whichever is ahead, give it to the one in front,
    two more for the leader, help the one at the front, "{name} says the front one", um the ahead one,
    let's push the front one on, the top one who's leading, the mermaid ahead of everyone, go go front mermaid,
    the one that's got the furthest so far]
  swim.back: [the back one, the one at the back, the one behind, the one who's behind everybody, the slowest one,
    the slowcoach, the slowpoke, the one who's losing, the one in last place, whoever's furthest back,
    the one left behind, her at the back, back mermaid go, move the back one, help the one at the back,
    the girl who's behind, the one still at the start, the one who hasn't moved yet,
    the one that hasn't left the beach, the one who got sent back, the one who needs to catch up, let her catch up,
    catch up the slow one, don't leave anyone behind, don't leave her behind, no mermaid left behind,
    don't forget the one at the back, the backest one, the behindest one, the one way way back,
    the one at the very back, the one at the end of the line, the straggler, the one lagging behind, the one trailing,
    the one who's swum the least, the one on the smallest number, the one furthest from the island,
    the one nearest the start, back one please, me want back one, the one what's behind,
    the front one no the back one, not the leader the one behind, the back one because she's lonely,
    she's all on her own at the back so her, it's kind to help the slow one so her,
    the others are miles ahead so move the one behind, can the back one swim, bring up the one at the back,
    give the slow one a turn, whichever is most behind, the poor one at the beginning,
    "{name} says the one at the back", um the behind one, help her catch her friends up,
    the one who had to start again, get the one off the start, the one in the rear, the one that's in back,
    hurry up the slow mermaid]
  swim.danger: [the one by the witch, the one next to the witch, the one near the witch, the one closest to the witch,
    the one the witch is going to get, the one who's in danger, the one in trouble, save her, rescue her,
    save her from the witch, don't let the witch get her, don't let her get caught, don't let her be eaten,
    get away from the witch, swim away from the witch, run away from the witch, escape from the witch, let her escape,
    quick move her before she's caught, the one with the witch behind her, the one the witch is after,
    the one being chased, the one who's about to be got, her that's gonna get catched, the one the witch nearly gots,
    witch gonna get her move her, away from da witch, get her out of there, get her out of the witch's way,
    move the one who isn't safe, make her safe, the one who needs saving, the one who needs rescuing,
    help the one the witch wants, the scared one by the witch, the girl right in front of the witch,
    whoever the witch would land on, whoever's in danger, the danger one, I don't want her caught so move her,
    the witch mustn't get her, we can't let the witch have her, nobody's getting caught move that one,
    the wand no save the one by the witch, not the bridge get her away from the witch,
    she'll go back to the start if we don't move her, the witch is right on her tail so her, swim for your life,
    flee from the witch, dodge the witch, hide her from the witch, keep her away from the bad lady,
    protect the one near the witch, can we save the one by the witch, "{name} says save the one in danger",
    um the nearly caught one, the one the sea witch is creeping up on, stop the witch catching her by moving her,
    get that poor mermaid away from her, the one what the witch is near, hurry she's going to get grabbed]
  not bubbles: [not Bubbles, anyone but Bubbles, don't move Bubbles, no not Bubba, Bubbles can't go,
    I don't want Bubbles to swim, Bubbles stays where she is, leave Bubbles there, not Bubbles again,
    Bubbles has had too many goes, not the funny one, anybody except Bubbles, Bubbles has to wait, don't pick Bubbles,
    no Bubbles this time]
  not daisy: [not Daisy, anyone except Daisy, don't move Daisy, not Daydee, Daisy can't have a go, I don't want Daisy,
    Daisy stay there, leave Daisy where she is, not Daisy this time, Daisy's had enough turns, not the gentle one,
    somebody who isn't Daisy, Daisy can wait, don't let Daisy swim, me no want Daisy]
  not coco: [not Coco, anybody but Coco, don't move Coco, no not Toto, Coco mustn't go, I don't want Coco to move,
    Coco stays put, keep Coco where she is, not Coco again, Coco always goes so not her, not the brave one,
    one that's not Coco, Coco has to miss this one, don't choose Coco, no more Coco]
  not swim.bridge: [not the bridge, don't go over the bridge, no shortcut, I don't want the bridge one,
    stay off the bridge, anyone but the one who crosses, don't take the shortcut, no bridge this time]
  not swim.wand: [not the wand one, don't get the wand, leave the wand there, we don't need to pick up a wand,
    anyone but the one who finds the wand, I don't want to get the wand, skip the wand]
  not swim.home: [don't go home yet, not the island one, I don't want her to finish yet, not the one who gets home,
    don't put her on the island, anyone but the one who'd get to the end, the island can wait]
  not swim.front: [not the front one, not the leader, don't move the one in front, anyone but the one who's winning,
    the front one can wait, leave the one that's ahead, not her in the lead]
  not swim.back: [not the back one, don't move the one at the back, not the slow one, anyone but the one behind,
    the back one can stay there, leave the one at the start, not the one in last place]
  not swim.danger: [anyone but the one by the witch, not the one near the witch, don't move the one next to the witch,
    leave the one the witch is chasing, not the one in danger, don't save her, the one by the witch can stay]
  use a wand: [use a wand first, wave our wand at the witch, before she swims use the magic, zap the witch first,
    nobody yet I want to use a wand, push the witch back with a wand, let's spend a wand now, do a spell on the witch,
    go back witch, magic the witch backwards]
  hint: [is Daisy best, should I pick Coco, would Bubbles be a good one, is it better to move Daisy or Coco,
    who do you think should swim, should I take the bridge, is the wand better than the bridge, do you think Bubbles,
    should I move the back one, is Coco a good idea, who needs it most, Daisy or Bubbles I don't know,
    would you pick Daisy, should we get her home first, is it silly to move the front one,
    which mermaid is the best to move, tell me if Coco is the right one, ought I to get the wand]
  ask.what: [who is Coco, which one's Bubbles, what happens if Daisy swims, what if I move Coco,
    would Bubbles land on the witch, what does the bridge do, is Coco a girl, what colour is Daisy's tail,
    are Bubbles and Daisy sisters, what's a shortcut, does Coco get a wand if she goes, can Daisy swim backwards,
    what's on the island, can two mermaids be on one space, how old is Coco, is Bubbles the funny one,
    what do you get if you find a wand]
  ask.where: [where's Daisy, where is Bubbles now, where's Coco got to, is Daisy by the witch,
    is Coco near the bridge, who's next to the witch, is Bubbles at the back, where's the wand,
    is Daisy still at the start, where Toto gone, is the witch behind Coco, which one is by the bridge,
    is Bubbles on the island, where's the shortcut]
  ask.far: [how far has Daisy got to swim, is Coco nearly there, how many more for Bubbles,
    how far is it to the bridge, how many spaces till the wand, does Daisy have a long way, how long till Coco's home,
    is the island far for Bubbles]
  ask.why: [why can't Coco swim, why is Daisy at the start, why did Bubbles go back, how come you didn't say Daisy,
    what happened to Coco, why didn't she go over the bridge]
  ask.winning: [is Daisy winning, is Coco beating Bubbles, who's in front now, is Bubbles in the lead]
  remark: [I like Daisy, I like Coco's voice, Bubbles said a funny thing, there's a girl called Daisy at my school,
    my rabbit is called Coco, I can swim without armbands, I've got a bubble machine, Daisy is a flower,
    Coco sounds like cocoa, I went over a bridge in the car, Bubbles starts with B like me,
    I have swimming lessons on Saturday, Daisy rhymes with lazy, I think Coco has curly hair,
    I drew a picture of Bubbles, Coco went last time, I've got a wand at home,
    my house has a front door and a back door, Daisy and Coco are friends, I can hold my breath under water]
  cancel: [Daisy never mind, Coco oh wait no, Bubbles no forget it, Daisy um no I didn't mean that,
    the bridge no scrap that, Coco actually don't, get the wand oh never mind, Bubbles no no no hang on not yet,
    the back one no forget what I said, I was going to say Daisy but never mind]
  talk.thinking: [Daisy or Coco hmm, Bubbles or Daisy or Coco um, hmm the bridge or the wand,
    maybe Coco maybe Bubbles I'm thinking, let me think who, I'm deciding between Daisy and Bubbles]
  other: [I had coco pops for my breakfast, Mum can I have bubbles in my bath, Daisy Daisy give me your answer do,
    stop blowing bubbles in your milk, can I have hot cocoa Dad, Coco get down bad dog,
    is Daisy coming to my party Mummy, London Bridge is falling down, you're standing in front of the telly,
    scratch my back Mum, Dad where's my swimming bag, when is Grandma going home, "{name} popped my bubble",
    I want to sit in the front of the car]
  feeling.sad: [poor Coco got caught, aww Daisy's all the way back at the start, I feel sorry for Bubbles,
    I'm sad for Daisy, Coco must be so sad]
  feeling.happy: [yay Coco's home, hooray for Daisy, Bubbles makes me laugh so much, wheee that bridge was fun,
    woohoo we got a wand]
  feeling.scared: [the witch is too close I'm scared, I don't like that witch laughing, that sea witch frightens me]
  feeling.dismay: [oh no Daisy, uh oh Coco, oh no the witch took our wand]
swim, split:
  that: [that one, yeah that one, the one you said, do that one, dat one, what you said, I'll have that one,
    that one's fine, go with that one, the one you just told me, your one, that's the one, that one there,
    okay that one then, I'll do your idea, the one you think, this one, dis one, let's do what you said,
    that one sounds good, same as you said, I want that one]
  other one: [the other one, no the other one, a different one, not that one the other one, udder one, the uvver one,
    another one, do a different one instead, I want the other one, pick the other one not that, no I meant the other,
    one of the others, a different one please, try another one, any of the other ones, the one you didn't say,
    swap to the other one, let's have the other, the other other one, nah different one]
  not that: [not that one, no not that one, I don't want that one, not the one you said, not dat one,
    don't do that one, not this one]
swim, split, aim, game, board, level:
  place.1: [the first one, first, the first one you said, the fust one, firstest one, the very first thing,
    I'll have the first, first one please, the one you said first, what you said at the beginning,
    the one at the start of the list, do the first choice, the first option, me want first one,
    the last one no the first one, not the second the first, I pick the first thing, go with the first,
    um the first I think, the one you said before all the others]
  place.2: [the second one, second, the second one you said, the secken one, sekund, I'll take the second,
    second one please, the one you said second, the one after the first one, do the second choice, the second option,
    me want second one, the first no the second, not the first the second one, I pick the second thing,
    go with the second, um second I think, the thecond one, can I have the second, it's the second one I want]
  place.last: [the last one you said, the last thing you said, what you said last, the one you said at the end,
    the last choice, the last option, the final one, the one at the end of the list,
    I'll have the last one you told me, the very last thing, the first no the last one you said,
    the lastest one you said, do the final choice, the one you finished with, go with the last option,
    um the last thing, whatever you said last, the last of those, I pick the final thing, the last one please]
  not place.1: [not the first one, anything but the first, I don't want the first one, don't do the first thing]
  not place.2: [not the second one, any but the second, I don't want the second thing]
  not place.last: [not the last one you said, anything but the last thing, I don't want the final one]
swim, split, board, level:
  place.3: [the third one, third, the fird one, the third one you said, thirdest, I'll have the third,
    third one please, the one you said third, the one after the second one, do the third choice, the third option,
    me want fird one, second no the third, not the first the third, I pick the third thing, go with the third,
    um third I think, the threeth one, can we do the third, it's the third I want]
  place.middle: [the middle one you said, the one you said in the middle, the middle choice, the middle option,
    the in between one, the one between the other two, not the first or the last the middle one,
    the middle thing you said, I'll have the middle choice, the miggle one you said,
    the one in the middle of the list, first no the middle one you said, go with the middle option,
    um the in between thing, what you said in between, the middle of those three, I pick the middle answer,
    do the one that came in the middle, the centre choice, the one you told me in the middle]
  not place.3: [not the third one, anything but the third, I don't want the third thing]
swim, game, board:
  one: [number one, I pick number one, number one please, choice one, option one, do number one, numba one,
    two no number one]
  two: [number two, I pick number two, number two please, choice two, option two, let's have number two, numba two,
    one no number two]
swim, board:
  three: [number three, I pick number three, number three please, choice three, option three, go for number three,
    number fwee, two no number three]
wand:
  use a wand: [use it, use the wand, yes use a wand, use da wand, ooze the wand, wand wand wand, wandy wand,
    do the wand, wave it, wave the wand, swish the wand, swish and flick, magic, magic please, madic, do magic,
    me do magic, magic time, magic her, magic her back, use our magic, yes do a spell, put a spell on her,
    abracadabra, abacadaba, hocus pocus, bibbidi bobbidi boo, alakazam, expelliarmus, shazam, zap, zap her,
    zap the witch, blast her, poof her away, bop her with the wand, get her with the wand, point the wand at her,
    stop the witch, stop her, stop that witch now, block the witch, go back witch, go away witch, shoo witch shoo,
    back off witch, get back you naughty witch, leave her alone witch, no you don't witch, push her back,
    shove the witch backwards, send the witch back, make her go back one, move the witch away, witch go back,
    chase the witch off, kick the witch back, save her, save Coco, save Daisy quick, we've got to save Bubbles,
    rescue her, rescue the mermaid, help Coco, help her quick, protect Daisy, keep her safe, keep the witch away,
    keep the witch off Bubbles, don't let her get Coco, don't let the witch catch Daisy,
    don't let Bubbles go back to the start, the witch can't have her, I don't want Coco to get caught,
    she mustn't catch her, no way is she getting Daisy, nobody catches my mermaid, don't keep it use it,
    don't save the wand use it now, keep it no use it, no wait yes use the wand,
    I was going to keep it but poor Coco so use it, use it because she's nearly home, we've got two so use one,
    that's what wands are for use it, we can get another one so use it, spend it, spend the wand, use it up,
    now's the time for the wand, get the wand out, we need the magic now, I'm waving my wand,
    I got my spoon for a wand and I'm doing the spell, go on and use it, better use it, of course use the wand,
    can we use the wand please, let's use one, I think we should use it, use it na, aye use the wand, give her a zap,
    "{name} says use the wand", "{name} wants to keep it but I say use it", fairy power go, sprinkle the magic on her,
    freeze the witch, make the witch disappear, wand her, it's an emergency for Coco use the wand,
    why not use the wand, I don't care if it's the last one use it]
  keep it: [keep it, keep the wand, teep it, keep keep keep, me keep it, keep our magic, save it, save the wand,
    save the magic, save it for later, save it up, save it for an emergency, save it till we really need it,
    hold on to it, hang on to the wand, hold the wand for now, keep it in my pocket, put it back in the bag,
    keep the wand safe, don't use it, don't use the wand, don't waste it, don't waste the magic, don't spend it,
    don't wave it, don't zap her, don't do a spell, don't stop the witch, don't push her back, don't save Coco,
    no wand, no magic, no magic this time, no spells, not the wand, no wand thank you, no keep it, nah save it,
    no we'll need it later, we don't need the wand, we don't need magic yet, it's a waste of a wand,
    it's not worth a wand, it's our last one so keep it, we've only got one so don't use it, I want to keep my wand,
    I'm saving it, I'm collecting them so don't use any, I want to have lots of wands at the end, use it later,
    use it next time not now, we'll use it another time, wait till she's near the island to use it, leave the wand,
    leave the wand alone, let the witch come, let the witch go, let her catch Coco, let her get Daisy,
    let Bubbles get caught, the witch can have her, the witch can catch her I don't mind, go on witch get her,
    come on then witch, let the witch have her turn, let her move, Coco can start again, Daisy can just go back,
    it's okay if she gets caught, she's only near the start so let her be caught,
    Coco's brave she doesn't need saving, sorry Coco we're keeping the wand, sorry Daisy no magic for you,
    use it no keep it, zap her no wait save the wand, yes I mean no don't use it, magic um actually let's keep it,
    I'd rather keep it, better save it, I think we should hang on to it, can we keep it, let's not use it,
    keep it only, we'll no use it, ain't using it, "{name} says keep it", "{name} wants to use it but I'm keeping it",
    my dad says never waste a wand so keep it, I feel sorry for the witch so don't zap her, wand stays with me,
    no use wand, me no want magic, carry on without the wand, do nothing and let her come, skip the magic, store it]
  yes: [yes, yeah, yep, yes please, yeth, yesh, yup yup, uh huh, okay, okey dokey, sure, of course, definitely,
    yes quick, yes yes hurry, oh yes, yeah we should, yes we shall, yes let's, I think so, go on then, do it,
    do it now, go for it, yes we have to, we'd better, aye, yeah man, you bet, absolutely, obviously, all right then,
    fine, yes right now, good idea, please do, no wait yes, um yeah, yeah okay I suppose, yes ma'am, for sure,
    too right, yah, yes na, "{name} says yes"]
  no: [no, nope, nah, no thanks, no thank you, nuh uh, no way, not now, not yet, not this time, no we shan't,
    no we shouldn't, let's not, better not, I don't want to, don't, don't do it, no need, nah it's fine, no it's okay,
    never, naw, nae, nopey nope, noooo, I don't think we should, yes no I mean no, um no, maybe later, not today,
    no ma'am, no ta, definitely not, yeah nah, no need lah, I say no, "{name} says no", we'd better not,
    no don't bother, not really]
  hint: [should I use it, should we keep it, is it a good time for the wand, would you use the wand,
    is it better to save it, use it or keep it I don't know, do you think we should zap her, is it worth a wand,
    would it be a waste, what's best wand or no wand, do we need to use it, should I save Coco]
  ask.what: [what does the wand do, what happens if we keep it, what happens if I use it,
    will the wand hurt the witch, do we get the wand back after, what if she catches Coco, is it real magic,
    how do I use a wand, does the wand break, can the witch do magic too, what's a spell,
    how far back does the wand push her, what does the wand look like, will Coco have to start again]
  how many wands: [how many wands is there, is it our only wand, will we have any wands left, have we got two wands,
    how many magics do we have, have we got a spare wand]
  ask.where: [where is the witch now, where's Coco on the board, is the witch right behind her, where's the next wand,
    is Daisy near the witch]
  ask.why: [why does the witch want Coco, why is she catching her, how come the witch is so close,
    why did we lose a wand]
  remark: [I've got a wand with a star on, my wand lights up, I saw a magic show, my uncle can do magic tricks,
    Harry Potter has a wand, I made a wand out of a stick, I was a fairy with a wand at the party,
    witches have pointy hats, the wand makes a twinkly noise, we used a wand before, I know a book about a witch,
    I'm saving up for a scooter]
  cancel: [use the oh never mind, wand no forget I said anything, keep um no scratch that,
    magic oh wait I didn't mean to say that]
  talk.thinking: [use it or keep it hmm, hmm wand or no wand, um let me think about the wand,
    I'm thinking if we should]
  other: [you can keep that sticker, Mum can I use your phone, save me some crisps, keep your feet off me,
    what's the magic word Ben, use a tissue, "{name} give me back my fairy wand", Dad did you save my picture,
    stop it you're squashing me, use your own crayons]
  feeling.scared: [that witch is so scary, I'm frightened of the witch, I'm hiding from the witch under my blanket,
    her cackle scares me]
  feeling.dismay: [oh no Coco, uh oh the witch, oh no oh no she's coming, eek the witch]
  feeling.angry: [that witch makes me so cross, I hate that horrible witch, grr she's such a meanie]
risk:
  use a wand: [use a wand first, no use the wand on her, push the witch out of the way first,
    zap the witch so she can go, magic the witch off that space, do a spell first, can we move the witch with a wand,
    wave the wand instead, get the witch out of the way with magic, wand first then swim]
  bubbles: [no do Bubbles instead, Bubbles instead, move Bubbles then, oh then Bubbles, let Bubbles swim instead,
    change it to Bubbles, no I'll pick Bubba, swap to Bubbles]
  daisy: [no Daisy instead, Daisy then, oops do Daisy, let Daisy go instead, I'll change to Daisy,
    make it Daisy instead, no no Daydee, okay move Daisy instead]
  coco: [no Coco instead, do Coco instead, oh then I'll move Coco, Coco can go instead, switch to Coco, I meant Coco,
    no Toto instead, let's change it to Coco]
report:
  witch: [the witch, witch, I got the witch, I spun the witch, I spinned a witch, it's the witch,
    it landed on the witch, it's pointing at the witch, wits, da witch, the sea witch, witchy, oh no it's the witch,
    witch again, ugh I got her the witch, the bad lady, the nasty witch face, it stopped on the witch picture,
    me got witch, a two no it's the witch, not a number the witch, I wanted a two but I got the witch,
    "{name} got the witch", the arrow's on the witch, we got the baddie, the witch came up,
    stupid witch again that's what I got, it says witch]
