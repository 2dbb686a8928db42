aim:
  one: [my baby cousin is one so do that number, the number that's just a stick, the littlest number you've got,
    I've got one wobbly tooth so one, the number that comes before two, it was going to be three but now it's one,
    two no hang on a minute one, three oh wait that's wrong I want one, uno like the card game, number wan hen,
    gie him a shot at the one, send him up t' one, ah go on we'll try the one so, I'm fixing to hit that one plank,
    he finna bite number one, one only you put, make him go for one na, I choose the uno, let crocodile go number one,
    reckon I'll give one a burl, I'm in Year One so it's got to be one, same as how many noses I've got,
    the skinny number that looks like a pencil, Grandpa's whispering one so one, we live at number one so there,
    three didn't work last go so I'm trying one, not two this time do one, he's not had a nibble of one yet,
    one 'cause I only need a tiny hop, the smallest number because he's sleepy, what you start with when you count,
    I'm holding up one finger that's where, I know the parrot's on two but I want one, tell him his dinner is on one,
    one like the red Numberblock, two three no no no one, bonk his nose on number one, the lowest number please,
    it can't not be one, I came first at sports day so number one, eeny meeny miny mo it landed on one,
    put the cocodrilo in the one, two take away one, my rabbit did one thump so she means one, leave three and do one,
    one is feeling left out so go there, I did say two but can I swap it for one, a wee nudge under the one,
    one and I don't care if nobody's on it, Keisha always pick three but I'm going with one,
    my puppy's just turned one so that number, I'm on level one in swimming so one, ek I mean one,
    he's only little so start him on one, the number on a gold medal, two's too obvious I'm going one,
    I'm going to trick you and say one, one like one Direction that Mummy likes, bump the first number which is one]
  two: [I've got two guinea pigs so two, the number that looks like a swan, the one that comes after one,
    my brother's two and he bites so two, one no sorry I meant to say two, three actually scrap that two,
    dos like my abuela says, the twa, hit number twa pal, gan for the two man, sure it has to be the two doesn't it,
    y'all send that gator to two, I'ma go with two on this one, two number plank you hit, I am telling two only,
    yo quiero el two, I want he go to two, chuck him at two mate, same as how many ears I have, one plus one,
    the number between one and three, I had two Weetabix so I'll have two, two because it rhymes with poo,
    two worked last time so I'm sticking with it, forget one I'm doing two, two for my two mummies,
    he's swimming swimming swimming and he pops up under two, Miss Patel's class is room two so that's my number,
    the curly number with the flat bottom, I've got a good feeling in my tummy about two, I was on one but now two,
    Dad reckons three but it's my go and I say two, it's not one and it's not three it's two, half of four,
    how many wheels my bike has now the stabilisers are off it's two, I can't not go for two, well two obviously,
    two like a Twix, the orange Numberblock number two, three three three no wait two,
    not three I've changed it to two, let him have a munch of two, two needs a good whack,
    there's nowt else for it but two, give two another bash, I only need two to get across so two,
    he missed two before so he has to practise it, two is where the snack is,
    one is too little and three is too big so two, my voice said one but my brain meant two,
    I lost two teeth so that's my lucky number now, me and Ava are twins so two, the number on a silver medal,
    I'd be daft not to say two, go on big lad two, two 'cause that's where the action is, three take away one,
    I've thought and thought and it's two, the number like a pair of socks]
  three: [three like the little pigs, the biggest number 'cause I want loads of hops, the number after two,
    I used to be three so three, the one that looks like a sideways bum, two no no wait make it three,
    one um actually I take it back three, tres por favor, number tree so it is, number free 'cause it's the most,
    I'll hae the three, wallop the three our kid, send him on over yonder to three, he bout to tear up number three,
    three number you do fast, I am wanting three only, make the gator to go in three, I pick three it is lucky for me,
    three I reckon that's heaps, same as the bears in Goldilocks, how many sides a triangle has, two add one,
    the highest number there is on the bridge, we've got three chickens at my grandad's so three,
    the bumpy number three, I'm nearly home so I need the three, one is rubbish give me three,
    never mind the parrot I want three, my football shirt's got three on so that,
    he's greedy so he wants the biggest number, what comes before four, three like the Billy Goats Gruff,
    it's three sleeps till my party so three, I keep doing two so now three, Nani is saying one but I want three,
    no way I'm not doing three, one two oh go on then three, three's the boy, the number that gives you the most hops,
    not two not two I meant three, my sister's three and she says her number, ready steady headbutt the three,
    I said one by accident it's meant to be three, three hasn't had a turn,
    three because a triceratops has that many horns, he needs to sneak under three really quietly, the top number,
    I'll be raging if he misses but three, three again even though it went wrong, skip two and go straight for three,
    we've got three goldfish well we did so three, the number on a bronze medal, three like the wheels on my scooter,
    I'm going big so three, three wishes so three, I'd be daft not to say three, two's a trap I'm saying three,
    I asked my hamster and he said three, three and make it a good one]
  get the parrots: [wherever that birdie's standing, the blue feathery one needs a bath, get the polly,
    make the one with the beak fall in, go where the squawky one is, he wants chicken nuggets so get the bird,
    knock the budgie off, the one carrying the coconut get him, get thon parrot in the water, ding that wee bird off,
    gator finna eat that bird, go git that ole parrot, that parrot only you hit, get the loro, let him bite the bird,
    the parrot got me before so now I'm getting him, aim for the flappy guy, three no wait wherever the parrot is,
    I don't know the number just where the bird is, under the parrot's feet,
    that parrot's nearly home and I'm not having it, don't let that bird get away, sorry parrot but you're going in,
    I want wet feathers, the one that looks like off Rio knock him in, it's parrot for tea, tip the blue team in,
    my nan's got a parrot and it bit me so get him, the one with wings has to go swimming, not my monkey get the bird,
    that bird's been laughing at me so get him, ruffle his feathers, pretty birdie is going for a swim,
    the pirate's pet get that one, monkey oops I mean splash the parrot, get the tota]
  get the monkeys: [the one with the banana needs a dunk, go where the cheeky monkey's sitting, get Curious George,
    tip the orange furry one in, the one that goes ooh ooh aah aah get him, skelp that monkey aff the bridge,
    get yer man the monkey, that monkey gotta go, make the monkey to fall, get the mono, hit where monkey is standing,
    he's having monkey sandwiches, knock the chimp in the river, the monkey splashed me first so get him back,
    one no actually go after the monkey, whatever number has the monkey on it, don't you let that monkey get home,
    the one with the curly tail is going in, monkey needs his hair washing, make him drop his banana in the water,
    that monkey is just like my brother so dunk him, leave my parrot and get the monkey, chomp the orange team,
    go on and snatch that monkey, sneak up underneath the gorilla one, bath time for Mister Monkey,
    no more monkeys jumping on the bridge knock him off, get the bandar, parrot oops I mean splash the monkey,
    the banana thief needs to go in, wipe the smile off that monkey]
  aim.splash: [wherever makes somebody fall in, I just want a massive splash, knock your guy in the drink,
    whichever one gets you soaking, get them drookit, dunk him like a biscuit, send him back to the start,
    make him do a belly flop, go where he's standing and tip it, I'm getting you back for last time so knock yours off,
    he going in that water, make him fall down in the water only, throw to him in the river, give him a good dunking,
    whoever's nearly winning knock them off, one no wait just splash him, I don't care what number as long as he falls,
    time for his swimming lesson, yeet him off the bridge, get the other team all wet, don't let him get across,
    tip him in like at the log flume, hit the one with my sister's guy on, make them go kersploosh, dook him in,
    anywhere there's one of yours standing, I want to hear somebody go plop, make the other side fall off,
    whichever plank has a baddie on it, sink him]
  orange one: [the one on the orange side, orange one 'cause I like oranges, blue one no I mean orange one,
    number one down the coconut end, he can dig under orange one, I'll have a wee go at orange one, not blue the orange one]
  orange two: [the two that's by the coconuts, orange two like my jumper, orange three no wait orange two,
    number two but the orange kind, send him over yonder to orange two, not the blue two the orange two,
    my auntie's cat is orange so orange two]
  orange three: [the three with the orange rope on it, orange three because I had orange juice, blue three oops orange three,
    the orange side and the number is three, he finna flip orange three, orange three only I want,
    the three that is orange]
  blue one: [number one on the banana side, blue one like the sky, orange one no hang on blue one,
    the one plank down the blue end, give blue one a dunt, not orange I want blue one, he can hide under blue one]
  blue two: [the two with all the bananas, blue two 'cause my wellies are blue, blue one no no blue two,
    go to the blue end and bash the two, I reckon blue two's the go, the two of the blue rope,
    not orange two do blue two]
  blue three: [the three where the bananas are, blue three it's my best colour, orange three wait no the blue three,
    number three but on the blue bit, blue three has somebody on so there, blue tree so, hit that blue three na]
  that: [where you just said he was, the number you told me about, that plank you were on about, aye that yin,
    the one you said a second ago go there, that one what you said, right there where you said, do your idea one]
  place.last: [whichever number you said at the end, the last number that came out of your mouth,
    the very end one you said]
  you choose: [let the gator make his own mind up, he can go wherever he fancies, you do it I've got jam on my hands,
    any number I'm not fussed, surprise me with a number, whichever you're wanting yourself]
  not one: [one's too titchy, anywhere but number one, one never does anything so not that, no the one I'm sick of it,
    keep him away from one my monkey's there, I ain't doing one again, one is for babies I'm not picking it,
    dinnae go for number one, number one I don't want, don't you dare flip number one, I've gone off number one,
    stay off one or I'll fall in, I wouldn't pick one if you paid me, number one nope changed my mind not that,
    number one's banned]
  not two: [two's been unlucky all day so not two, whatever you do not two, my guy's stood on two so leave it be,
    I'm no wanting two, two no wait not two, don't be hitting two, two is not good don't put, any of them except two,
    he always misses two so a different one, two can have a rest, I don't want no two, no dos,
    two's a trap I'm not falling for it, I'm not daft enough to pick two, two's banned]
  not three: [three's too far for him so not there, I've had enough of picking three, steer clear of three,
    not the tree anyway, my own parrot's on three don't, three nah not three, he better not touch three, no want three,
    three's cursed pick something else, leave three out of it, I'm never doing three again, anything that isn't three,
    three's a rubbish idea, you'll not catch me saying three, three's banned]
  remark: [I can count to three in French, my sister was two yesterday, that parrot looks very pleased with himself,
    we saw a real gator in Florida, I've got three plasters on my knee, the gator must have wrinkly fingers,
    my uncle can do a parrot voice, one of my socks is inside out, I got two stickers at the dentist,
    that bridge is well wobbly, he's had three goes at biting already, I did a number two at school,
    my pawpaw seen a gator in the creek, I can write a three the right way round now]
  ask.what: [what happens if he hits two and nobody's on it, does three mean I get three hops,
    can parrots not just fly off, is my monkey going to fall as well if I say two, what's aiming,
    how come there's two threes what does that mean, does the gator really eat them or just splash,
    what if he goes wonky, which bit is the plank, is one the little hop]
  ask.where: [which number did you say the parrot's on, is my monkey on two and all, is anybody standing on three,
    whereabouts is my front guy]
  ask.game: [can you see how many fingers I'm holding up, is it you doing the gator's voice, do you peek at my number]
  hint: [is two a good idea or not, what number would a clever person pick, I can't tell if one or three is better,
    which one gets him do you think, gonnae give us a clue, tell me na which number is best]
  talk.thinking: [one or two or one or two hmm, hang on I'm doing eeny meeny,
    maybe three maybe not I'm still working it out, haud on I'm counting on my fingers]
  talk.luck: [please please please don't miss this time, I've crossed my toes so he hits it]
  feeling.scared: [I don't like his big teeth coming up, I'm feart he'll get my monkey]
  feeling.sad: [the poor parrot's going to be all cold and wet, I always pick the wrong number I'm rubbish]
  feeling.unfair: [your gator always hits and mine never does]
  feeling.confused: [I don't get what the numbers are for]

split:
  plan.home: [he wants his mummy so run him home, the one where somebody gets across, get him over to the other side,
    his tea's ready so he has to go home, all the way to the end please, leg it to the bananas,
    off that bridge for good, leapfrog no wait run home, safe plank oh no hang on he can get across do that,
    get him hame, away hame wi ye monkey, gan yem, get thissen home monkey, let him run on home to his mama,
    he need to go on to the house, send him to his home only, that he goes to his casa, let him go back home first,
    bolt for home I reckon, like a home run in tee ball, the one across one,
    I want one finished so I don't have to worry about him, Bluey's on at his house so he's running home,
    he's so close just let him finish, no messing about straight home, sprint like Sonic right to the end,
    I don't want to hide I want to get across, forget the jumping just get him home,
    the going home one 'cause it's getting dark, he's got to deliver his banana to the far side, can't not run home,
    my parrot misses his nest so take him there, get one of them over the finish line, the running one,
    I'm the fastest runner in Reception so run, home is where his Xbox is so home, make a dash for the far bank,
    Daddy says hide but I'm running home, I was going to leapfrog but home's better, peg it all the way over,
    put him on the land at the other end, he's done enough bridge now he can go in his house, run run run to his bed,
    let him get there so he can have his coconut, it's home time for that monkey, the one that gets me a guy across,
    sure he may as well go home, hide no jump no home home home, go all the way like when the school bell rings,
    get him across before the gator wakes up, his granny's waiting at the end so go to her, scoot him clear across,
    he's forgotten his lunchbox so he has to run home, I want to hear the cheer when he gets across, ET go home,
    he needs the loo so get him home quick, one in the bag so run him over, ghar bhejo send him home,
    I'd be daft not to get him across, the one where he's done and can watch the others, take him to the winning side]
  plan.leapfrog: [the froggy one, the one where he goes over his friend's head, boing over the other monkey,
    we do that in PE so leapfrog, the ribbit ribbit one, run home no actually the jumping one, the quick one,
    safe plank wait wait I want to do the frog, lowp ower his pal, lep over the other fella, jump over t'other one,
    let him hop on over his buddy, he gon jump over his brother, do the frog jumping na, the one of the rana,
    I want jump like frog, bounce over his mate like a kangaroo, we've got tadpoles in our class so the frog one,
    I've got a LeapFrog tablet so that one, over the top like Mario, hiding's boring I want to jump over,
    one bends down and the other goes over, the one you said was quick, do a vault like at gymnastics,
    I know it's risky but leapfrog anyway, my cousin does it over bollards so leapfrog,
    use his friend like a trampoline, skip over the one in the way, not home yet I want to do the leaping,
    the hoppy over one, the Kermit one, I can't not do the frog, the speedy jumpy one,
    I said home but I meant leapfrog, piggyback over the other parrot, he's got his bouncy shoes on so he jumps over,
    frog leap 'cause green's my favourite, hurdle his pal, make them go over each other,
    the quick but risky one with the frog, duck down monkey he's coming over you,
    Mum's shaking her head but I'm doing leapfrog, the one with the free jump, up and over his teammate,
    frog no home no frog definitely frog, the bue thingy, I'm wearing my frog wellies so it has to be that,
    spring right over him, I'm in a hurry so the quick way, let the little one jump the big one,
    hop frog or whatever it is, like in draughts where you jump over, do it like checkers and hop him,
    Jeremy Fisher style the frog one, he's been practising his jumps so let him leap,
    the fast one I'm not waiting around, fly over his brother's head, I'd be daft not to leapfrog, the toad one,
    alley oop over the top of him]
  plan.safe: [the hiding one, put him where the gator can't flip it, the plank that never tips,
    go on the blank bit of wood, I'm brilliant at hide and seek so hide, leapfrog no no he should hide,
    run home um no the safe plank instead, coorie in on the safe plank, let him hide a wee while,
    get him on t' safe plank, hunker down on that safe board, he gon lay low on the safe plank,
    make him sit on safe plank only, that he hides himself, let him hide there first,
    park him on the safe plank for a bit, the slow one like a tortoise, I don't mind being slow I'll hide,
    it's like den in tig so go on the safe plank, get on base where he can't be tagged, the one with no number on it,
    he's shy so he wants to hide, tuck him up on the safe plank, my cat goes under the bed so do hiding,
    no jumping just hide him, slow and steady so the plank one, the plank in the middle of the bridge,
    he needs a little sit down on the safe plank, shh we're going to hide from him, the sneaky hidey one,
    I got splashed twice so I'm going on the safe plank, stand on the bit that doesn't wobble, the plank one,
    the hiding but slow one, I was going to jump but I'll hide, be invisible on the special plank, the snail speed one,
    Grandma says slow is fine so the slow one, keep his head down on the safe bit, the board that don't flip,
    pretend he's a statue on the safe plank, frog no sorry plank, he can have his picnic on the safe plank,
    I'm not not hiding, take cover, the peekaboo one where he hides, not the frog the hiding place,
    go to the no splash plank, he's got new trainers on so put him on the safe plank, hide like in Minecraft at night,
    he's going in his den on the safe plank, I'll be a hedgehog and curl up and hide, play it cool and hide out,
    the plank where he can blow raspberries and not get got, chup chap hide him, I'm in no rush the slow way's fine,
    I'd be daft not to hide, he can camp on the safe plank, get him out of sight]
  split.splash: [the risky one 'cause I'm brave, whichever is the most dangerous, I'm a daredevil so do that kind,
    I don't care if I get splashed go risky, the safest no wait the risky one, I'll chance it, ah sure we'll risk it,
    risk it for a biscuit, the scary way is more fun, I ain't scared give me the dangerous one, I will take the risk,
    the one that is more peligroso, the dodgy one, do the one Mum wouldn't let me, I like danger, go the wild way,
    Spider Man would do the risky one so that, being careful's boring do the other kind the risky kind,
    the one where he might fall in, I'm six now so I can do the risky one, I want the most danger one,
    tease the gator with the risky one, let's live dangerously, YOLO the risky one,
    I went on the big rollercoaster so I can do risky, the one that might go horribly wrong,
    I'm feeling lucky so take a chance]
  split.least: [whichever one is safest 'cause I hate getting wet, the one where nobody falls in, the most careful way,
    risky no no the safest, I'm no taking any chances, I don't want no risk, the least dangerous please,
    whichever is having no risk, the more safe of all, he can't swim so the safest one, the sensible one,
    Mrs Okafor says safety first so the safest, the one you said was safest, the bestest safest one,
    whatever keeps them all dry, nothing risky for me thanks, the way with the smallest chance of a splash,
    I'm winning so I'll go the careful way, he forgot his armbands so do the safest, the not scary way,
    better safe than sorry my nan says, the one that's least likely to go wrong,
    my tummy's got butterflies so the safest, whichever a grown up would say is safest,
    no funny business just the safest, the one with the least splashing]
  plan.share: [everybody gets a hop so it's fair, one each like sweeties, give them all a little go,
    sharing is caring so share, nobody should be left out so all of them hop, home no wait split it between them,
    a wee hop for each of them, all y'all monkeys get one, give one one hop to each,
    one for him one for him and one for him, divvy them up, deal them out like cards,
    they'll fight if they don't all get some, a little bit for every parrot, don't give it all to one spread it round,
    they're triplets so they all move]
  plan.front: [the one who's winning should have them, the line leader goes, whoever's furthest gets the hops,
    the back one no the front one, move the yin at the front, him out in front he can go, give it all to the leader,
    the monkey that is most ahead, the one nearest the end should hop, the parrot up front 'cause he's the daddy,
    not the slowcoach the one in the lead, the front fella]
  plan.back: [the slowcoach needs to catch up, the one who's been left behind, him at the back of the queue,
    the front one no sorry the back one, move the wee straggler, the caboose monkey gets to go,
    the poor one at the back, the one who is behind only, the parrot that's losing should get them,
    the baby at the back hasn't had a go, not the leader the one right at the back,
    help the one that's furthest behind]
  place.1: [what you said at the very beginning, the first thing 'cause I forgot the others, the last no the first one,
    the one you said before all the rest, the first yin, first wala, I'll have the top one on your list,
    first the worst but I still want the first, the one you started with]
  place.2: [second the best so the second, the one you said after the first one, the first no wait the second,
    I'll take that second thing you said, the second yin, I came second in swimming so the second one, second wala]
  place.3: [third the one with the hairy chest I want the third, the third thing on your list, second no the third,
    the third idea sounded good, I'll go with that there third one]
  place.middle: [the one you said in between the other two, I'm the middle child so the middle choice,
    not the first or the last the in between one, the middle idea like the jam in a sandwich]
  place.last: [the one you said right at the end, I only remember the last one so that, first no the last thing,
    you saved the best till last so that one, the one you finished on, last wala, the endest one you said]
  not plan.home: [he doesn't want to go home yet, no running you're not allowed to run, he's no going hame,
    home's boring do something else, anything but running home, he ain't ready to go home, not the one across one,
    run home no wait not that, he's still playing out so not home, don't send him home na, no to the house no,
    I don't want him to finish yet, he's too puffed to run so not that one, skip the home one,
    nobody's going home on my watch, home can wait, he's locked out so he can't run home]
  not plan.leapfrog: [frogs are slimy so not that one, no jumping he's just had his dinner, nae leapfrog,
    leapfrog got me splashed last time never again, I ain't jumping over nobody, any of them except the frog,
    leapfrog actually no not leapfrog, we're not allowed leapfrog at school so not that, don't do the frog jumping,
    he'll kick his friend in the head so no leaping, not the quick one, I no want the frog,
    leapfrog's too risky for me, keep his feet on the floor no hopping over, the frog can hop off I'm not doing it,
    I'm rubbish at leapfrog so not that, jumping's banned]
  not plan.safe: [hiding's for scaredy cats, I'm not sitting on that plank all day, the slow one's too slow,
    nae hiding, he don't need to hide, safe plank no forget that, anything but the safe plank, I'm sick of hiding,
    not the tortoise slow one, no need of hiding, he's too big to hide so not that, the safe plank can get lost,
    I'm not having the plank one, I did hiding last go so something else, I wouldn't hide if you paid me,
    he's not a chicken he's not hiding, planks are boring not that]
  not plan.front: [the front one's had plenty, leave the leader where he is, not him at the front he's showing off,
    the one in front can stay put]
  not plan.back: [the back one's asleep don't move him, not the slowcoach, leave the one at the back alone,
    him at the back can wait]
  not place.1: [not that first thing you said, the first one's rubbish, any but the first yin]
  not place.2: [I don't fancy the second one, not the second thing anyway]
  not place.last: [not the one you said at the end, the last one's no good]
  remark: [there's a frog living in our drain, I hid in the laundry basket once and nobody found me,
    pirates make you walk the plank, my daddy runs home from work, my mum can do a plank for a whole minute,
    that's a lot of hops for a little monkey, our home has a green door, my grandad keeps his money in a safe,
    I can hop on one leg, my monkeys are all in a row, Jayden fell over doing leapfrog at playtime,
    sloths are the slowest animal]
  ask.what: [what does risky mean, how do you do a leapfrog, is the safe plank safe for ever and ever,
    if he runs home can he come back out, what's one across mean, does it hurt the one that gets jumped on,
    can two of them fit on the safe plank, what is he hiding behind, is there a real frog in it,
    what would happen if I did the quick one, leapfrog means what]
  ask.game: [do you know how to do leapfrog with no legs, have you got a home, how do you think of all these plans]
  hint: [is hiding better or is running better, which would you do if you were a monkey, they all sound good I'm stuck,
    would leapfrog be silly, what's the cleverest plan, I haven't a notion which to go for]
  talk.thinking: [home or frog home or frog, I might hide but I might not let me think,
    hmm quick is good but slow is good too, I'm just having a wee think about the plans]
  feeling.confused: [that was too many things my brain's gone muddly, I don't understand all this plank business]
  feeling.scared: [I'm all nervous he's right under my monkey]
  feeling.happy: [yesss three whole hops I'm so good at this, I'm buzzing he's nearly there]
  feeling.bored: [hopping and hopping it's so boring]

game:
  mermaid-island: [the one with the fish ladies, I've got an Ariel nightie so that one,
    the one where they've got tails and hair, the swimming girls one, whichever has the witch in,
    the one with the magic wands, gator no wait the mermaids, crocodile um actually no the island one,
    the yin wi the mermaids, the wee mermaids please, t' mermaid one, ah we'll do the mermaids so,
    I wanna play them mermaids, we finna do the mermaid one, mermaid wala game, the jalpari one,
    the one of the sirenas, I want play the fish girl, mermaids are heaps better so them,
    I had swimming today so I'm in a mermaid mood, the one where we're all on the same team, the one Coco's in,
    I want to see Bubbles and Daisy again, the gator's too bitey so the mermaids, the under the sea one,
    my cake was a mermaid so it has to be that, the one where you spin, we have to beat that witch today,
    the sparkly tail game, my brother wants gator but it's my turn to pick and I pick mermaids, the seaweed one,
    the one where nobody has to lose on their own 'cause we help each other, the something island one,
    like that show where they turn into mermaids, I brought my own wand so the wand game,
    I can't not pick the mermaids, the half fish half person one, we did monkeys yesterday so today's the sea one,
    the one with the cackly lady, I'm wearing my shell necklace so guess which it's mermaids,
    get the three girls to the island, not the bridge one the ocean one,
    mermaid gator mermaid gator mermaid I pick mermaid, the one like Moana with an island,
    my dolly wants the mermaids and so do I, the princessy swimming one, the game where the witch chases you,
    I dreamed about the sea witch so let's do hers, I said gator by mistake I meant the other the mermaid,
    the one with the lagoon, Auntie Shaz likes mermaids and she's playing so that, take me to the island,
    them lasses with the tails, the merpeople one, I promised Daisy I'd come back so her game,
    the one where you go bibbidi and push the witch back, mermaids even though Tyler says it's for girls,
    I've done my hair like a mermaid specially so that one, the salty sea one not the river one,
    I'm dying to do the mermaid one, the one with the spinner and the magic, there's no way we're not doing mermaids,
    the Barbie mermaid type one, let's go rescue those swimmers from the witch,
    I've been practising holding my breath so the mermaids, the one where the ladies haven't got legs,
    the one with the bad lady like Ursula, my swimming teacher's called Daisy so the one with her in,
    I got a mermaid tattoo out of a party bag so that game, the one that starts with mmm,
    the one where you collect the magic sticks, I've got a blanket with a tail so I'm ready for the mermaids,
    the one me and Granny did with the three sisters swimming, I want to get to that island before she does,
    the splashy tail girls not the splashy monkeys, Dad says gator but he's not the boss so mermaids,
    the selkie sort of one, we're learning about oceans so the ocean game, the one with the shortcuts and the witch,
    I'd be daft not to pick the mermaids, mermaids innit, ooh the mermaids I've not done them for yonks,
    I'll take them there mermaids ma'am, girl you know I want the mermaids, my didi likes mermaid so that only,
    I like more the one of mermaids, the beautiful fish people that one, mermaids aye the mermaids,
    would it be alright if we maybe did the mermaid one, I wouldn't say no to the mermaids,
    I don't not like the mermaids so them, the teamwork one 'cause I hate losing to my brother,
    the one where the witch lives in the seaweed, last time the witch won and I'm not having that so hers,
    the one with the storm and the big sea, I'm going on holiday to Tenerife so the island one,
    the ones who sit on rocks and comb their hair, my goldfish wants to listen so the underwater one,
    the gator no the mermaids no the gator no really the mermaids, if I do gator I'll get cross so mermaids,
    the one where I say who swims, the abracadabra one, Mermaid Iceland or whatever you called it,
    the marmalade island one, the one with no animals just mermaids, it's mermaid day at our house,
    I've just had a bath so I'm all wet like a mermaid so that one, the glittery sea game my cousin's got,
    the witchy one 'cause it's nearly Halloween, my lunchbox has a mermaid so her game,
    I told everybody at show and tell about the mermaids so let's do it, save the croc for later mermaids first,
    gator's for after tea now it's the mermaids, I want to wave a wand at somebody so that one,
    the one that's got Bubbles like my bubble bath, I'm a boy but I want the mermaids, heart says mermaids,
    we voted and the mermaids won, my baby sister's pointing at the mermaid box so that, flippy floppy tails please,
    I fancy a swim with the girls, off to the seaside one, the racing the witch one, you had me at mermaid]
  greedy-gator: [the snappy one, the one with all the teeth, I've got Crocs on so the crocodile one,
    the chomp chomp game, whichever has monkeys in, the one where they fall off the bridge,
    mermaids no hang on the gator, the island one oh wait no I want the bitey one, the yin wi the big croc,
    gie us the gator, t' crocodile one, your man the alligator, we got gators back of our house so that one,
    lemme get that gator game, the magarmach one, crocodile wala, the one of the cocodrilo,
    I want play big mouth fish no I mean crocodile, the saltie one like at Australia Zoo,
    I had a banana for snack so the banana game, the one with the coconuts, the one where I can splash Daddy,
    the witch gives me bad dreams so the gator, the hungry green guy, the greedy one like my dog,
    the one like a dinosaur that lives in the river, the wobbly planks one,
    I want to be the parrots again so that game, the see you later one with the alligator, the jungle one,
    the one where it's me against you, my sister wants mermaids but she's not here so gator, the Gatorade sounding one,
    we read The Enormous Crocodile so that one, the one with Chomp Time, I can't not have the gator,
    the one like the tick tock croc in Peter Pan, we did the sea yesterday so the bridge one today, the leapfrog game,
    gator mermaid no gator yeah gator, the one where you aim and he flips it, I'm feeling bitey so the biting one,
    not the fish ladies the big lizard, the monkeys versus birds one, Papa's team is the Gators so that one,
    I said mermaids but my mouth got it wrong it's gator, the one who wants to eat everybody,
    the swamp monster with the tail, I need to get my own back on that parrot so his game,
    the one with one two three on the planks, my pyjamas have monkeys on so it's got to be them, the greedy guts one,
    that scaly fella's game, the one that goes snap and then sploosh, let's go feed the alligator,
    I'm brave enough for the crocodile today, the animals crossing the river one,
    there's no way I'm not picking the croc, the one with the cheeky monkeys,
    I've brought my toy crocodile to watch so his one, the gator's been waiting all day so him,
    the one Grandad lost at with the parrots, the long green snapper please,
    I've been practising my snapping so the gator, the one that starts with guh guh,
    the one with the long nose and fangs, we sang five little monkeys teasing Mister Crocodile so that one,
    I've got a Lacoste top with him on so his game, the one like Crocodile Dentist,
    the one me and Grandad did with the bridge and the fruit, I want to knock things in a river,
    the splashy monkeys not the splashy tail girls, Mum says mermaids but she's not playing so gator,
    we're learning about reptiles so the reptile game, the one with the safe plank, I'd be daft not to pick the gator,
    gator innit, ooh the croc I've not done him for yonks, I'll take that there gator sir,
    boy you know I want the gator, my bhaiya likes crocodile so that only, I like more the one of monkeys,
    the very hungry animal that one, croc aye the croc, would it be alright if we maybe did the gator one,
    I wouldn't say no to the crocodile, I don't not like the gator so him,
    I want one where I can beat my brother so the gator, the one where he lurks underneath,
    last time he dunked all my monkeys and I'm not having that so his, the one with Snack Time and Meal Time,
    we went on an airboat and saw one so the alligator, the ones that carry bananas over the water,
    my budgie wants to listen so the parrot one, the mermaids no the gator no the mermaids no really the gator,
    if I do mermaids I'll fall asleep so gator, the one where I say which plank, the nom nom nom one,
    Greedy Grater or whatever you called it, the greedy potato one I mean gator, the one with no girls just animals,
    it's gator day at our house, I'm a greedy boy too so the greedy one, the green scaly game my cousin's got,
    my wellies have crocodile eyes so that game, I told my whole class about the gator so let's do it,
    save the mermaids for later croc first, mermaids are for after tea now it's the gator,
    I want to make somebody go splash so that one, the one with orange team and blue team,
    I'm a girl but I want the bitey one, tummy says gator, we voted and the crocodile won,
    my baby brother's going snap snap so that, big jaws please, I fancy a bit of monkey business, off to the swamp one,
    the getting over the bridge without being eaten one, you had me at gator, the one like Lyle Lyle,
    the Donkey Kong sort of one with bananas, the toothy grin one, the one with the rope bridge]
  place.1: [the one you said before the other one, whatever came first I liked the sound of, second no the first game,
    the first yin you said, the beginning one, first one only we will play, I always pick the first so the first,
    that first game you were on about, the one that came out your mouth first,
    I stopped listening after the first one so that, I'll go with game number first,
    the first sounded nicer than the other]
  place.2: [the second game 'cause I've not tried it, first no wait the second, the one you said second sounded funny,
    the second yin please, second one is better we'll play that, not the first the second,
    the second one's got a better name so that, go with your second idea, I'm second in the register so the second]
  place.last: [the one you said at the end there, whatever that last one was called,
    the game you said last I can't say it, the one after you said or, I only heard the last one so that'll do,
    the end one sounded exciting]
  you choose: [I like them both the same so you say, do eeny meeny for me,
    it's your turn to pick 'cause I picked yesterday, whichever's your favourite we'll do, I'm easy either one,
    makes no odds to me you pick, anything is fine you only tell, flip a coin for it, don't matter to me none,
    you be the boss of which game, I'll shut my eyes and you pick, do a lucky dip,
    whichever you're best at I don't mind, dealer's choice my dad says, you know me so you decide,
    either's grand with me]
  not mermaid-island: [mermaids are for my little sister not me, no witches today thank you,
    I'm scunnered wi the mermaids, I ain't playing no mermaids, not the fish ladies,
    we've done the island a million times not that, mermaids no actually not them, anything that hasn't got a witch,
    mermaid one I don't want, no sirenas, I've had enough swimming today so not the sea one,
    not the wand one it takes ages, I've gone right off mermaids, I'm not doing the tails one,
    the witch one gives me nightmares so not that, nowt with mermaids in, keep them mermaids away from me,
    I don't fancy the island, the mermaids can have a day off, don't put the spinner one,
    I wouldn't play the mermaids if you paid me, mermaids are banned in this room, that witch cheats so not hers,
    I'm not in a mermaid mood, my sister always makes me do mermaids so not that,
    the island one's too long for before tea not that, I don't mind so long as it's not mermaids,
    not the swimming girls]
  not greedy-gator: [not the one with the teeth, that croc's too snappy I'm not playing him, nae crocodiles,
    I don't want no gator, anything without monkeys, gator wait no not gator, I always lose the bridge one so not that,
    the baby cries at the chomping so not that game, crocodile one is not nice don't put, no cocodrilo,
    I'm fed up of falling in so not the splashing one, the gator can stay in bed, not the greedy one he's rude,
    I'm not going near that alligator, we did parrots all morning so not them, nowt with a crocodile,
    I don't fancy the chompy one, leave the gator in the box, I've gone off the banana game, yeah nah not the croc,
    I wouldn't play the gator if you paid me, crocodiles are banned in this room, that gator cheats so not his,
    I'm not in a gator mood, my brother always makes me do the croc so not that,
    we always fight in the monkey one so not that, I don't mind so long as it's not the gator, not the snapping fella]
  not place.1: [not the game you said first, I don't want that first one whatever it was]
  not place.2: [the second game's no good, not that second one]
  remark: [my cousin says mermaids aren't real, alligators have rounder noses than crocodiles,
    we went to an island on a ferry, my dog is greedy he ate a whole sock, I've got both of these at my dad's house,
    I was a witch for Halloween, my friend Isla has a mermaid blanket, those are funny names for games,
    I drew a crocodile with a hat on, we play games on Fridays at after school club, my brother calls me greedy,
    Ireland is an island, I've been waiting all day to play with you, there's a mermaid on Mummy's coffee cup,
    mermaids can't wear trousers, a crocodile would win against a shark, my auntie lives on the Isle of Wight,
    I've got new glasses did you know, my brother's at Cubs so it's quiet, a mermaid and a gator could get married,
    we've got Hungry Hippos in the cupboard, I saw a crocodile that didn't move at all]
  ask.what: [what's a gator, is the mermaid one scary, which one has the witch in it, how do you play the greedy one,
    does the crocodile one take long, can boys do the mermaid one, what do you have to do on the island,
    is a gator the same as a crocodile, are there sharks in either of them, can three people play the gator,
    greedy means what]
  ask.game: [have you only got two games in you, do you have Roblox, did you make these games up yourself,
    do you remember me from yesterday, do you play them by yourself when I'm at school]
  hint: [which one's better for somebody who's five, I can't choose they're both good,
    which is the funnest do you reckon, which one do most kids pick, I'm torn what would be best]
  talk.thinking: [mermaids or gator mermaids or gator hmm, wait I'm asking my teddy which,
    ooh that's a hard one let me see, ip dip sky blue who's it]
  feeling.happy: [yay it's game time I'm so excited, I'm dead chuffed I'm allowed to play]
  feeling.lonely: [nobody would play either of them with me at home]
  feeling.unfair: [Arjun always gets to pick the game it's not fair]
  feeling.tired: [I'm pure knackered after football]

resume:
  yes: [aye we shall, och aye go on, aye why no, ah go on so, I will yeah that'd be grand, sure look we might as well,
    go on then duck, ey up yes please, why aye man, yes ma'am we sure can, I reckon we ought to, you betcha, bet,
    yeah we can do that, fo sho, haan ji, yes yes why not, ok la can, can can, claro que si, si I want, too right,
    nah yeah, yeah go for it mate, no oh wait yes, nah actually yeah, no no I mean yes, um no um yes yes,
    I was going to say no but yes, I don't see why not, I wouldn't say no, I'm not saying no, it's not a no, well duh,
    course we shall silly, I thought you'd never ask, that's what I came for, Mum says I've got time so yes,
    I've eaten all my peas so I'm allowed, yes 'cause I was winning, my teddy's nodding and so am I, thumbs up from me,
    I've done my spellings so yeah, it's raining anyway so okay, that's a big fat yes, suppose we'd better,
    might as well there's nowt on telly, oh I forgot about that yes please, yes I only went for my dinner,
    does a duck quack, okey dokey artichokey, I'd like that very much actually, that's why I switched you on,
    yes but I've got a cough now, I've been thinking about it all through school so yes, sounds like a plan,
    good thinking Batman, Nana said till the kettle boils so yes, nope I'm joking yep, righto then, defo,
    alright then our kid, mhm I guess we could, if you want to then I want to,
    yeah 'cause Dad made me turn it off last time, theek hai, one hundred percent,
    I've got my juice and my blanket so yes, you read my mind, it'd be rude not to, aye nae bother, grand so yeah,
    aye alright then pet, yessum, well I should think so, for real yeah, ji bilkul yes, dale si, okay okay good,
    sweet as yeah, no worries yeah, not no, I can't think of a reason not to, I'm hardly going to say no,
    no I don't oh wait yes I do, hmm nah oh alright yes, yes I've only got one shoe on but yes,
    yeah my ballet got cancelled, yes I told Mrs Kowalski I would, yep the babysitter says it's fine,
    yes I kept all the pieces where they were, yeah I woke up early specially, oh yes I'd love to, I'm game if you are,
    I'm ready when you are, good job you remembered yes, yes indeedy, that would be lovely jubbly,
    I've nothing better to do so okay, please and thank you]
  lets play: [carry on from where we got to, I want the same one from before my bath, put it back how it was,
    we can't leave them stuck there, the poor things have been waiting all night let's finish,
    I was nearly winning so don't wipe it, don't start over keep the old one, don't you dare throw our game away,
    new one no wait finish the old one, start again um no keep going, we'll crack on wi it, keep her lit,
    on we go then, let's get it finished afore tea, pick up where we left off y'all, we ain't done yet so come on,
    we still got to finish, continue from there only, same game you continue, we follow with the same,
    I want continue the before one, let's finish her off mate, Miss Lee says always finish what you start, unpause it,
    load my save, do it like Netflix where it remembers, I need to see how it ends, get on with the rest of it,
    do the leftover bit, we can't not finish it, I never wanted to stop in the first place so carry on,
    back to where we were please, I've had my wee now so we can carry on, wake them up and keep going,
    the half done one please, I'm back from Rainbows let's do the rest, I don't want a new one I want that one,
    yesterday's one keep doing it, I don't want to lose all my wands so keep it going,
    we were so close let's get to the end, onwards, no stopping till it's finished this time,
    go from the bit where Mum said shoes on, let's not leave it half done, play the rest before my brother gets home,
    keep going keep going like Dory, I saved it on purpose so use it, take it from where the battery died,
    no point starting fresh just carry on, bring back our game, finish it off like my crusts,
    more of the one we were doing, I remember where we were let's go from there, just keep on keeping on,
    don't rub it out I worked hard on that, let's see it through, chalo let's finish it,
    it's still my go from last time so let's get going, plough on, dinnae start again just keep going,
    my monkeys have been stood there since Tuesday let them finish, Coco was nearly at the island so carry on,
    put the bookmark back where we were, do the next bit like the next episode, press play on it, unfreeze everybody,
    I want my old game back, the same game not a new game, don't make me start from the beginning,
    I'm not doing all that again so keep going, I don't want to not finish, no don't delete it, don't scrap it,
    dinnae bin it, don't be starting a new one now, don't y'all erase my game, don't do fresh one keep the same,
    no borres I want the same game, no need restart just continue, bin it no wait keep it going,
    nah actually let's finish it, it's bugging me that we never finished so let's, get stuck back in,
    we've got unfinished business, I've been planning my next move all day so go, there's only a bit left let's do it,
    Pop Pop wants to see the ending so carry on, let's go on with it before I forget, where were we let's go,
    it'd be a waste not to finish, keep plodding on, I only stopped 'cause of the dentist so carry on]
  no: [naw, naw you're alright, nae chance, ah no I won't bother, I will not, nah you're grand, nay lad, not likely,
    no ma'am I don't believe so, naw I'm good, nah I'm straight, nahi, no need, no no not required, don't want la,
    no gracias, mejor no, yeah nah, yeah nah not that, yes oh wait no, okay actually no,
    yeah um no I've changed my mind, I nearly said yes but no, I'd rather not if that's okay, no 'cause I was losing,
    not that one it was going badly, no that was my sister's and she did it all wrong, I can't even remember it so no,
    no it's from ages ago, thumbs down, that's a no from me, my dinosaur says no and I agree, not on your nelly,
    not in a million years, I'm not really feeling it, I can't be bothered with that one,
    no the witch was nearly there, don't think so pal, I'm not saying yes, it's not a yes, I left it on purpose so no,
    no thanks that game was cursed, I'll pass, let's not and say we did, nope nope nopety nope,
    no 'cause Oscar's gone home and it was his, yes only joking no, I don't want to keep going with it,
    I don't care that we didn't finish, let's not carry on with that, it can stay unfinished,
    no way Jose I was miles behind, uh uh not that old thing, I'm over that one, I ain't trying to finish that,
    not fussed about finishing it thanks, hard no, no I don't miss it, leave that one be, I'd sooner not,
    naw I cannae be bothered wi that, ah sure leave it, nah sack that, no sir not that one, nah that game was trash,
    no leave it na, no ya no quiero ese, that one no need, nah can't be stuffed, yep wait what no, sure oh hang on no,
    I said yes but I meant no, I can't say I want to, I wouldn't like that, no all my monkeys were in the water,
    no we'd used all the wands up, no that was when I was poorly, no that game made me and Zara fall out,
    not really it was dragging on, I don't think that's a good idea, no I stopped 'cause I didn't like it,
    nope don't want it back, thanks for keeping it but no, let's not keep going, I've no interest in finishing it]
  new game: [wipe it and do a fresh one, put everybody back at the beginning, I was losing so let's start from scratch,
    bin that one and get a new one, keep going no wait start again, yes actually no a brand new one,
    start it ower again, we'll have a fresh one so, scrap it and start from t' top, let's start all over y'all,
    run it from the top, from starting we will play, do fresh game na, again from the zero,
    I want a new one from beginning, chuck it and start a newie, rub it out like a whiteboard,
    that one's gone mouldy get a fresh one, reset it like my Switch, my cousin's here now so we need to begin again,
    I forgot what was happening so start at the start, pretend that one never happened and begin again,
    I want a clean one with nobody moved, not the old one a new one, delete it and make another,
    let's do a different game instead of that, my brother messed it up so do over, back to square one please,
    I don't want leftovers I want a new game, can we do some other game this time,
    tidy that one away and set up a new one, start again and this time I'm concentrating, new day new game,
    that was only a practice start a real one, shake it all up and begin from nothing,
    I want the very first bit again all new, don't carry on restart it, forget the saved one and go from the beginning,
    I want everyone on the start line again, make it like we never played, clean slate please,
    new one 'cause I know the tricks now, carry on no sorry from the very start, I'd rather begin a whole nother one,
    get a fresh one out the packet, rewind it right to the beginning,
    Uncle Dev wasn't here for the start so start over, that's stale let's have a new go, dump it and deal again,
    a shiny new game please]
  mermaid-island: [no I want the fish ladies today, leave that and put the mermaids on,
    never mind that one do the witch game, I've got my mermaid tail on so can we do that instead,
    yes no wait I want Mermaid Island, swap it for the sea one, naw gie us the mermaids, instead the sirenas,
    that was my brother's I want the one with wands, I'm in more of a mermaid mood, ditch it and go to the island,
    not that I came for the mermaids]
  greedy-gator: [no I want the snappy one today, leave that and put the crocodile on,
    forget it let's do the monkey bridge, we went to the zoo so I want the gator instead, okay no hang on Greedy Gator,
    swap it for the chomping one, naw gie us the croc, better the cocodrilo,
    that was my sister's I want the one with parrots, I'm in more of a gator mood, ditch it and do the splashy planks,
    not that I came for the alligator]
  not mermaid-island: [not if it's the mermaid one, I'm not going back to that witch, no more of them mermaids,
    I've grown out of the mermaid game, anything but that island again, I'm no finishing the mermaids,
    the mermaids can stay where they are I'm not doing them, I don't want the witch one back]
  not greedy-gator: [not if it's the crocodile one, I'm not going back on that bridge, no more of that gator,
    I don't want the monkey one anymore, anything but the chomping again, I'm no finishing the gator,
    the monkeys can stay where they are I'm not doing that game, I don't want the croc one back]
  other players: [that wasn't me that was my big sister playing, we're different kids from last time,
    that was my cousins and they've gone it's us now, you've got the wrong girl I never played before]
  remark: [we had to go to Asda that's why, I didn't finish my sandwich either, that was before my haircut,
    you've got a good memory, I was at my dad's at the weekend, Mummy pulled the plug out for the hoover,
    my grandad never finishes his crossword, I was only five when we played that, it was snowing last time,
    I finished a whole jigsaw today, my hamster keeps going and going on his wheel, we had a fire drill at school,
    I had chicken pox so I couldn't come]
  ask.what: [if I say no does it disappear, will I still have my wands, what does keep going mean,
    what game even was it, does it start at the same bit, what happens to the old one if we do a new one,
    can we finish it another day if I don't now]
  ask.winning: [was I winning when we stopped, who was in the lead again, was it going well or badly for me]
  ask.far: [was there loads left, how much more of it is there, will it be done before my pasta's cooked]
  ask.why: [how come we never finished it, why did it stop last time]
  ask.game: [were you waiting the whole time, how did you remember that, did you go to sleep when I went,
    did you miss me, did you move the pieces while I was gone]
  hint: [is it better to finish or do a new one, I dunno what do you think we should do,
    would you keep going if you were me]
  talk.thinking: [hmm old one or new one, I'm trying to remember if I liked it, maybe yes maybe no give me a sec]
  feeling.happy: [oh goody you saved it I'm so glad, aw I'm happy it's not lost]
  feeling.sad: [I cried when we had to leave it, I was doing so badly it made me sad]
  feeling.confused: [huh I don't know what game you're on about]

stop:
  yes: [aye I think so, aye we'd better, och aye that'll do, ah yeah I suppose so, we will so, aye go on then love,
    yes ma'am I reckon so, yessir we better, yeah we prolly should, haan ok, yes yes please do, si ya, ok can,
    nah yeah I reckon, no oh wait yes, no actually yeah we should, nah um yeah,
    I was going to say no but Mum's looking so yes, yes 'cause my ears are full, yeah my programme's starting,
    yes Grandma's at the door, yep I want to do Lego now, yeah the dog needs his walk, yes but I'll come back tomorrow,
    I wouldn't mind actually, I'm not saying no, that's probably a good idea, yes that's what I asked for,
    yes I really mean it, I'm sure I'm sure, afraid so, sorry but yes, yes don't be sad though, Daddy's nodding so yes,
    yeah it's nearly Beavers, I suppose we have to, yeah my bum's gone numb, yes please my friend's knocked for me,
    go ahead I don't mind, uh huh it's getting dark, yes it's my brother's turn on the tablet,
    might as well I'm losing anyway, yep the timer's beeped, okay but remember where I was, yeah I think that's best,
    yes before I get told off, if you don't mind yes, aye it's time, ah we'd best yeah, aye happen we should,
    I believe so ma'am, yeah that's cool with me, ji haan, si por favor ya, yeah reckon so mate, no no wait yeah,
    not yet oh actually yes, I wouldn't say no, I can't say I'd mind, yes my noodles are going cold,
    yeah Mam's counting to three, yes the ice cream van's outside, yes I promised only one game,
    yeah my cousins just pulled up, yes it's not your fault though, okay if we must, yes I did mean it,
    yeah I want to go on my bike, fine by me, it's for the best, yes thank you for having me]
  stop: [pack it away for today, let's call it a day, that'll do for this game, put the monkeys to bed and switch off,
    keep going no wait stop, don't stop oh actually do stop, one more no never mind let's finish here,
    we'll chuck it for the day, we'll leave it there so, let's pack it in, knock it on the head, let's quit y'all,
    go on and cut it off, shut it down we done, close the game na, off it please, stop it only, bas finish the game,
    ya turn it off the game, I no play more you can close, let's give it a rest mate, game over please,
    the mermaids need a sleep so end it, save it and turn it off, tidy up time for the game, the end that's all folks,
    I don't want to not stop, we can't keep playing so end it, no more playing switch it off, wrap it up,
    stop now and we'll do the rest at the weekend, put the lid on the box, let's finish while I'm still winning,
    end it 'cause the baby's asleep, log me off, say bye bye to the gator and close it, don't keep going turn it off,
    I'm not carrying on end the game, we should stop or Mum will take it away, exit the game like on the iPad,
    let's knock off, shut up shop, pull the plug on it, that's a wrap turn it off, finish it here and keep my place,
    carry on no sorry I do want to stop, I said don't stop but now do, time to put the game to sleep,
    we'll stop there like at story time, blow the whistle it's full time, quit out of it, band karo stop the game,
    end it please I'm not joking, let's not play any more]
  need.enough: [I've had my fill for today, I've got to go to karate now, we're leaving for mosque so I have to go,
    I'm all played out, I'm done in I can't do any more, my lift's here I've got to run, that's me had enough,
    I gotta bounce, my tuition teacher has come I have to go, I've had heaps thanks, I wish I could be finished now,
    I've been on it for ages and I've had enough]
  no: [naw, naw dinnae be daft, nae way, ah no not at all, we will not, indeed we won't, nay not yet, don't be soft,
    no ma'am, heck no, shoot no, nah we good, nah who said that, nahi nahi, no no why, no yaar, todavia no, no need la,
    yeah nah, no way mate, yes oh wait no, yeah no no no I didn't mean it, okay actually no, yes I mean no I mean no,
    I nearly said yes but no, are you kidding me, not on your life, never ever ever, not till I've won,
    no I was talking to the dog, no I was telling my brother to stop poking me, no tea's not ready yet,
    no Mum said ten more minutes, not when I'm winning, not yet it's still light out, no I only yawned,
    what no of course not, as if, you must be joking, in your dreams, not a chance Lance, no I've only just sat down,
    no it's not a school night, that's a terrible idea, boo no, I'm not saying yes to that, absolutely positively not,
    no I said it by accident, nuh uh I'm not even tired, not for a hundred years, no that was the telly talking,
    why would we do that no, no silly billy, not just yet thank you, over my dead body, no Nanny lets me stay up,
    naw no yet, give over no, lord no, nah fam, arre no, ay no, no la, nah not even, yes wait what no,
    sure um no actually no, I said yes but I meant no, I wouldn't like that one bit, I can't say I want to,
    no I was saying stop to the cat, no I was reading it off a sign, no the big hand's not on the six yet,
    no I've got ages till gymnastics, no it's the holidays, certainly not young man, don't even think about it,
    how dare you no]
  lets play: [don't you dare stop, don't stop don't stop don't stop, please don't turn it off, dinnae stop,
    dinnae you go anywhere, gonnae no stop, ah don't be stopping now, we're not stopping so we're not, keep her going,
    don't stop now our kid, we're not packing in yet, don't y'all quit on me, we ain't stopping, I ain't done playing,
    don't cut it off, we not finna stop, ain't nobody stopping, don't close it na, why to stop keep playing,
    little more we will play, no stop no stop, I no want stop, don't stop it the game, sigue sigue keep playing,
    not finish yet still want play, don't knock off yet mate, keep it rolling, stop no wait don't stop,
    yes no no keep playing, turn it off no leave it on, I said stop but I take it back, I never want to stop,
    I don't ever want it to end, stopping is banned, no stopping allowed in this house, nobody's stopping anything,
    I'm not ready to stop, who said anything about stopping play on, I didn't mean stop the game carry on,
    stop asking me to stop and play, stop stopping, we can't stop now I'm nearly there, you can't stop in the middle,
    it's too early to stop, I can't not keep playing, I don't want to not play, let's not stop, I'd hate to stop now,
    there's no need to stop, five more minutes pleeease, just a few more goes, I've got loads of playing left in me,
    I could play this till I'm a hundred, stay on, don't go, don't leave me we're playing, leave it running,
    keep going till Dad finds out, Mum's still on the phone so keep going, don't stop me now like the song,
    don't stop believing keep playing, can't stop won't stop, the mermaids aren't home yet we have to keep on,
    my monkey's stuck on the bridge we can't leave him, I want to find out who wins so go on, don't put it away,
    I'll cry if you stop, if you stop I'll be so cross, back to the game please,
    I was only being grumpy let's carry on, I'm not a quitter, we never give up in Otter class,
    don't end it when it's just getting good, play play play, the bath's not run yet so there's time for more,
    not stopping not stopping la la la, unstop it, go means go keep going, I'm not finished with you yet,
    let me at least have my turn, the opposite of stop, green light not red light, please let it not be over,
    I haven't had enough yet, I'm not bored I want more, don't switch off I'll be good,
    just till the end of this game please, we've barely started so carry on, I didn't say stop I said hop keep going,
    do not and I mean do not stop, stop is a bad word keep playing, hands off the off button,
    more more more don't finish, I'm staying right here and playing, Abuela says I can keep playing,
    no quitting till the pizza comes, I don't need to go anymore so we can carry on,
    swimming's cancelled so I can keep playing, never stop never stopping, don't you be stopping, dinnae switch it aff,
    divvent stop, don't stop it will you not, don't go shutting it off now, you better not stop,
    we ain't about to quit, please na don't stop, do not off it, no lo pares keep playing, cannot stop must play,
    don't pike out now, let's never stop, I'm begging you don't stop, whatever you do don't stop,
    don't stop even if Dad says, don't stop I've nearly got it, don't finish it yet,
    don't close it I was only getting comfy, don't say goodbye, I don't want it to be the end, I'm nowhere near done,
    there's no way I'm stopping, I'm not not playing, I won't stop and you can't make me, we mustn't stop,
    we don't have to stop, it's not time to stop, no stopping keep hopping, stopping's for buses let's play,
    I'm on a roll so keep going, I've only had three turns let me play, end it no no no keep it on,
    I'm done oh wait I'm not, ignore my brother we're still playing, he wants to stop but I want to play,
    Mum said stop but now she says we can carry on, I've got my second wind let's go, keep it coming, play on ref,
    the show must go on, I want to stay in the game, till the very very end please,
    I'd rather play than tidy my room so keep going, just let me get this one home first then maybe]
  new game: [don't stop just start it again from the beginning, not stop I want a different game,
    stop this one and do a fresh one, only this one I still want to play something else, no just wipe it and restart,
    I meant swap games not finish]
  need.wait: [not for ever just while I find my slipper, don't turn off just hang on a minute,
    only pause it I'm coming back, not stop stop just wait for me, freeze it till I've let the cat in,
    just a wee break and then more]
  greedy-gator: [stop this and put the crocodile on, I only want to swap to the monkey one,
    not stop just change to the gator]
  mermaid-island: [stop this and put the mermaids on, I only want to swap to the witch one,
    not stop just change to the island]
  remark: [stop signs have eight sides, our bus stop is outside the chip shop,
    my teacher claps when she wants us to stop, my baby brother never stops crying, the rain's stopped,
    we've been playing since after lunch, I can spell stop, red means stop and green means go,
    my watch has a stopwatch on it, you sound like my mum, Daddy can't stop eating the Pringles,
    I can stop on my roller skates now, the lollipop lady stops the cars]
  ask.what: [if we stop does it save, do I lose my treasure if we stop, does stopping mean I lost,
    what happens to the monkeys if we stop, can I carry on tomorrow if I say yes,
    is it stop for ever or stop for a bit, does the witch win if we finish now]
  ask.game: [will you be sad if we stop, where do you go when we stop, are you getting tired,
    does it hurt when you get turned off, is your battery running out, do you have to go for your tea]
  ask.far: [is it nearly the end anyway, how many more goes till it's done]
  hint: [do you think we should or not, I want to and I don't want to what's best,
    I can't decide about stopping help me pick]
  talk.thinking: [umm stop or not stop, hang on I'm deciding if I'm finished, half of me says yes and half says no]
  feeling.sad: [it makes me sad when games end, I'm just no good at this one]
  feeling.unfair: [how come Priya got longer than me that's not fair, it's not fair I hardly had any goes]
  feeling.tired: [my eyes keep doing big blinks]
  feeling.angry: [ugh that gator's made me so mad]

sequel:
  yes: [aye go on, aye definitely, och aye why not, ah sure go on, we will of course, I would yeah, go on then me duck,
    aye champion, yes ma'am please, sure 'nough, you know it, bet let's go, haan haan, yes yes surely, si si si,
    ok can lah, yeah heaps keen, nah yeah for sure, no oh wait yes, nah actually go on then,
    no thanks I mean yes please, I was tricking it's yes, I wouldn't say no to that, I can't say no,
    don't mind if I do, why wouldn't we, is the sky blue, obviously duh, twist my arm then,
    yes 'cause Mum's still chatting, yeah the fish fingers aren't done yet, yes that was mint,
    yes that was pure dead brilliant, that was deadly so yeah, my unicorn says yes, yes times infinity,
    I've still got screen time so yep, I was hoping you'd say that, you bet your bottom, yeah if it's a quick one,
    Dad's asleep on the sofa so yes, only if you want to but yes, both my thumbs are up, oh go on you've persuaded me,
    I'm up for it, yes please with sprinkles on, aye I'm up for that, ah yeah sure why wouldn't I, I'd be tickled to,
    yeah yeah run it, bilkul yes, claro claro, good good okay, yeah bring it on, nope oh alright yep,
    I shouldn't but yes, I'm hardly going to say no, not no, yes Grandma's not here yet,
    yeah I'm not even a bit sleepy, yes the cake's still in the oven, you don't need to ask,
    I thought we already were yes]
  play again: [one more and then I'll brush my teeth, I want a rematch, best out of three,
    same again please like Grandad says, I'm not going to bed on a lose so another one,
    this time I'm going to beat you, do it all over the very same, I'm finished no wait one more,
    no more oh okay one more go, gie us another shot, another wee game, we'll go again so, let's have another bash,
    one more go for t' road, let's do it again y'all, run it back, run that back one more time, once more we will play,
    one more time na, otra vez otra vez, again one time, I want play one more, give it another burl,
    again again like the Teletubbies, that witch isn't getting away with it let's go again, I need to get my revenge,
    round two ding ding, Mummy missed it so do another to show her, I can't not have another go,
    I don't want to not play again, I want to win twice in a row, that was just my warm up, encore,
    I know how to do it now so let me try again, not harder not easier just the same again,
    keep the same sea and go again, last one I promise promise, seconds please like at dinner, set them all up again,
    I want to play it a hundred more times, not the other game this one again, another one so I get more treasure,
    let me have a do over, replay like on YouTube, bigger sea no actually the same as before,
    my sister wants to see it so one more, we have time for a teeny other one, I want my trophy back so another game,
    one more for luck, another another another, do it from the top one more time, let's see if I can do it twice,
    I nearly had it so let me go again, Baba wants to see me win so again, phir se one more, once isn't enough,
    I'm not leaving till I win one, best of five then, same game same sea same everything,
    the other game no wait this one again, put the monkeys back and let's go again,
    line the mermaids up for another race, a quick one before the bus comes, that one didn't count do another,
    reload it and go again]
  no: [naw that's me, naw you're okay, ah no thanks a million, I won't so, nah you're alright love, not for me ta,
    no ma'am thank you though, naw I'm good, nah I'm cool, nahi bas, no no it's okay, ya no, no need thank you,
    yeah nah, yeah nah I'm right thanks, yes oh wait no, okay um actually no, again no sorry I mean no, maybe tomorrow,
    maybe when I'm seven, some other time, not today thank you kindly, once was plenty, no I want to stay the champion,
    no 'cause I might lose the next one, no I'm going on the trampoline, no Paw Patrol's on,
    I'd better not Mum's doing her face, I don't think I will, I'm not saying yes this time, I don't want another go,
    not again, no thanks my brain's full, I would but no, nope I'm retiring, no my friend's waiting in the garden,
    I'm not playing again after that, no more for me, I'll sit this one out, naw no the now, ah no I'm grand,
    nah I'll leave it, I don't reckon so, nah that's alright, no aunty it's enough, no gracias ya, next time la,
    nah maybe this arvo, yeah oh no I can't, I said yes but I meant no, I can't say I fancy it,
    no I want to do my Hama beads, not twice in a row, no that one wore me out, ask me after my birthday]
  stop: [that's the last one pack it up, let's end on a win, put it away till tomorrow,
    one more no actually turn it off, we'll leave it at that so, shut it off we're through, close it now game is over,
    switch off and have a rest, the mermaids can go to bed now we're finishing, all done with games today]
  need.enough: [three games is enough for me, I have to go to my dance class now, I'm gamed out,
    we're off to Nonna's I've got to go, I've had a bellyful of it]
  lets play: [don't switch off I'm still playing, I'm not stopping yet, dinnae go I want to keep playing,
    we ain't done playing]
  easier: [the smaller sea 'cause that was too far, a littler one so the witch can't catch us, shrink the sea please,
    bigger no wait smaller, same again no actually the easier one, a more wee sea, the smaller yin, a less hard one so,
    that were too hard give us a smaller one, make it a mite easier, that was doing too much make it easier,
    little bit easy one you give, one more chiquito sea, I want more small sea, a cruisier one thanks,
    I keep losing so one I can win, my little brother's playing so make it gentler, less swimming this time,
    their tails are tired so a shorter sea, not so tricky this time, go down a level, yes the smaller one,
    I don't want it hard again make it softer, one with not so far to go, tell the gator to go easy on me next game,
    a puddle size one would be better, I wouldn't say no to a smaller sea, turn the hardness down, not bigger smaller,
    can the next one be more for little kids, that sea was ginormous I want a littler one, a paddling pool sea please,
    harder oops I mean easier, Grandma's playing next and she needs an easier one, make the witch not so good,
    I want to actually win so easier, a bit less sea, a smaller one 'cause there's not long till tea,
    the one that's not as difficult as that, give us a fighting chance with a simpler one,
    I'm only four make it easier, downsize the sea]
  harder: [the bigger sea 'cause I'm nearly seven, that was easy peasy give me a tougher one, make the sea grow,
    smaller no wait bigger, the same no actually the harder one, a bigger yin, a muckle great sea this time,
    that were a doddle give us a bigger one, kick it up a notch, that was light work make it harder,
    more tough one you give, one more grande sea, I want more big sea, a heaps bigger one, level me up,
    I've got my twenty five metres badge so a bigger sea, I'm on gold reading books so I can do harder,
    yes the bigger one, I keep winning so make it trickier, more swimming this time, give the witch a better chance,
    I want a proper challenge, one that even Daddy couldn't do, I'm not scared of a bigger sea,
    I wouldn't mind a harder one, turn the hardness up, not smaller bigger, that was for babies do a big kid one,
    the next one up please, make the gator cleverer this time, that sea was titchy I want a huger one,
    an even wider sea please, easier oops I mean harder, my big cousin's playing next so make it tougher,
    make the witch better at it, winning's too easy so harder, a bit more sea,
    a bigger one 'cause we've got all afternoon, the one that's more difficult than that,
    I could do that with my eyes shut so step it up, I'm in second grade make it harder, supersize the sea]
  new game: [the other game for a change, the one we haven't done yet, again no wait the other game,
    swap to your other one, the ither game, let's try t'other game, switch it up with a different game,
    some other game you put, the otro juego, change another game, I've done this one to death so the other game,
    yes but a different game, it's the other game's turn or it'll be jealous, not this again something else,
    whatever the game is that isn't this, what else have you got let's do that, the other one you do not this one,
    I'm ready for a change of game, bigger sea no wait the other game, flip over to the other game,
    a different game 'cause I've completed this, let's give the other game a bash, do the game we didn't pick before]
  greedy-gator: [now the snappy one, the mermaids are tired so let's visit the gator, again no wait the crocodile,
    my brother's been waiting for the monkey one so that, gie the croc a shot now, we finna do gator now,
    now crocodile wala, enough swimming time for chomping, yes but the bridge one with parrots,
    I'm brave now so the teeth game, not a bigger sea I want the alligator, the banana and coconut one next,
    I promised the gator he was next, off to the jungle one now, we beat the witch now let's beat the crocodile,
    dry off and go to the gator, smaller sea no wait the monkey game, it's Kofi's pick now and he wants the gator,
    I've got time for a quick chomp game]
  mermaid-island: [now the fish ladies, the gator's full so let's visit the mermaids, again no wait the island one,
    my sister's been waiting for the witch one so that, gie the mermaids a shot now, we finna do mermaids now,
    now mermaid wala, enough chomping time for swimming with Coco, yes but the one with wands,
    I want one where we're on the same team now, not more monkeys I want the sea one, the sparkly tails one next,
    I promised Bubbles her game was next, off to the island now, we beat the gator now let's beat the witch,
    out of the river and off to the mermaids, again no sorry the wand game,
    it's Niamh's pick now and she wants the mermaids, I've got time for a quick mermaid swim game]
  storm: [again but with the thunder and lightning, I'm ready for the stormy one now, lagoon no wait the storm,
    the one with the wild weather this time]
  lagoon: [again but in the little lagoon, back to the lagoon where it's calm, storm no no the lagoon,
    the goon one the lagoon]
  level 3: [again but Chomp Time, I've earned the chomp chomp chomp one]
  level 2: [this time the Meal Time one, he's had his snack so now Meal Time]
  level 1: [back to Snack Time please, again but only the snack one]
  not mermaid-island: [I'm all mermaided out so not that, not that witch again, anything except more mermaids,
    I'm no doing the island again, them mermaids need a rest not them, no more fish ladies,
    not the wand one again please, I'll play but not mermaids,
    I've seen enough of that witch for one day so not her game, the island's had its turn not that]
  not greedy-gator: [I'm all gatored out so not that, not that bridge again, anything except more crocodile,
    I'm no doing the monkeys again, that gator's had enough dinner not him, no more chompy game,
    not the parrot one again please, I'll play but not the gator,
    I've been splashed enough for one day so not the bridge game, the croc's had his turn not him]
  remark: [that was closer than last time, I've won two and Daddy's won none, the Pacific is the biggest sea,
    I'm going to tell Miss Brennan I won, we played musical statues again and again at the party,
    my hands went all sweaty, I was sick on a boat in the sea once, my sister's bigger than me but I'm faster,
    that last bit was funny, my shoes are too small now, the witch nearly had us there,
    I did a victory dance on the sofa]
  ask.what: [how much bigger is the bigger sea, is the witch faster in the big one, what's the other game about,
    do I keep my wands for the next one, does smaller mean easier, will it be exactly the same if we go again,
    do you get better treasure on a harder one]
  ask.game: [don't you ever get sick of playing, did you let me win, how many times can you play in a day,
    did you have fun too]
  hint: [do you think I'm ready for a bigger sea, which is better again or the other game,
    I can't pick what should we do next]
  talk.thinking: [again or not again hmm, bigger smaller bigger smaller let me think,
    wait I'm seeing if I feel like it]
  feeling.happy: [I'm the champion of the whole world, that was the best game of my life]
  feeling.sad: [I really really wanted to win that, I never ever win anything]
  feeling.unfair: [you only won 'cause you got all the threes that's cheating]
  feeling.angry: [I'm raging at that witch]

check:
  yes: [I did, I did aye, aye that's what I said, aye that's the yin, I did so, I did indeed,
    that's it now you have it, I surely did, it was, that's reet, aye spot on love, I did and all,
    yes ma'am that's what I said, sure did, I sure enough did, that's what I been saying, I been said that,
    you heard me, that's what I'm talking about, that only I said, yes that only, haan correct, same same that one,
    eso eso, si that I said, yes I say that, dui that's right, correct correct, too right I did,
    yeah that's the one mate, nah yeah I did, bang on, no oh wait yes, no hang on yes I did, nope I mean yep,
    no sorry yes that's right, uh uh oh no wait uh huh, I thought I didn't but I did, you're not wrong,
    I didn't not say it, I never said anything else, you didn't hear wrong, I'm not saying I didn't, no mistake,
    well what else would I say, I've said it three times now yes, yes for the millionth time, finally you got it,
    ding ding ding, bingo, ten out of ten for listening, good ears, your ears are working now,
    you get a sticker that's right, yes I had a biscuit in my mouth, yeah sorry my tooth's out so it sounds funny,
    yes I was whispering 'cause of the baby, yeah the dog barked over it, yes I was under the blanket,
    yep I said it in my robot voice, yes I've got a blocked nose, that's exactly what came out my mouth,
    that's what I meant, that's what I was trying to say, I didn't but that's fine do it,
    not really but go on that'll do, close enough yeah, I was going to say that anyway, yes and I'm not changing it,
    final answer, lock it in, course I did, obviously I did, yes I did didn't I Mum, Nanny heard me I did, I'm nodding,
    cross my heart I did, pinky promise that's it, you got it dude, affirmative captain, roger that, the very same,
    that's her, that's the fella, nailed it, you guessed it, yes clever clogs, I do mean that,
    I meant it and I still mean it, that's how I say it yes, yes that's just my accent, mm hmm that's what I told you,
    I did say that actually, right first time, true, yes now hurry up and do it, weren't you listening yes,
    that is correct Mister Game, uh yeah that's literally what I said, yes 'cause it's my favourite,
    that's the one I'm after, you understood me, tick, facts, I did I did I really did, wasn't that what I just said,
    didn't I just tell you that, yes even though my brother's shouting no, that's what I went and said,
    aye ye heard right, you have me right, I ain't said nothing different, yes same thing I told,
    no it's not oh it is yes, you didn't get it wrong, yes I was hanging upside down when I said it]
  no: [I never, I never did, I never said that, I didnae, naw I didnae say that, that's no what I said, ye heard wrang,
    I did not so, I did in me eye, ah no you have it wrong, I never said nowt like that, did I heck, nay that's not it,
    no ma'am I did not, I said no such thing, I ain't said that, I ain't never said that, ain't nobody said that,
    nah you tripping, that ain't it, I didn't tell that, no no you heard wrongly, when did I say that no,
    nahi not that, I no say that, no I didn't said that, no es eso, not this meaning, you hear wrong already,
    yeah nah I didn't, nah you're way off mate, yes oh wait no, yeah no hang on I didn't, yep I mean nope,
    I did but I don't want it now, uh huh oh no no no, I thought I did but I didn't, you heard wrong,
    you need your ears washing, you've got cloth ears, have you got bananas in your ears no,
    put your listening ears on that's wrong, you need Grandpa's hearing aid that's not it, wrong, eh eh wrong answer,
    not even close, nowhere near, miles off, cold freezing cold, you've got it muddled, you've mixed it up,
    you're making things up, that's a fib I didn't, don't put words in my mouth, where did you get that from no,
    no that was my sister shouting, no that was the telly, no I just sneezed, no I was talking to my mum,
    that was a burp not a word, no I was only singing, I didn't say anything yet, I hadn't even picked,
    no I was yawning, that was the dog not me, no I had crisps in my mouth, it sounded like it but no, nearly but no,
    that's not what I meant at all, I meant something else, why would I say that, as if I'd say that,
    I would never say that, I'm shaking my head, no silly sausage, nope try again, guess again, negative captain,
    false, you misheard me, that's the opposite of what I said, no no no don't do that one,
    stop that's not what I said, it came out wrong so no, I said it by accident so no, Mum did I say that no I didn't,
    you're not right, I can't say I did, I don't think I said that, not what I asked for, that's not how it went,
    no you always get it wrong, Alexa gets me wrong too no, nuh uh that's not my words, zero points that's wrong,
    no my brother said it to be annoying, you've got the wrong end of the stick, I never ever said it,
    ye've no heard me right, that's not what I'm after saying, I didn't say nothing like that,
    no I told something else, yes it is oh it's not no, you didn't get it right, no that was my chair squeaking]
  other one: [no the other one I said, not her the other girl, the other yin, t'other one, no no the other wala,
    the otra, yes no wait the other one, you've got them backwards it's the other, I meant the one you didn't say,
    swap it for the other]
  daisy: [no I said Daisy like the flower, not Coco I said Daisy, I never I said Daisy, naw it was Daisy,
    Daisy Daisy with a duh, it's the one like Donald Duck's girlfriend Daisy, yes oh wait no Daisy,
    I was telling Daisy only, you heard wrong it's Daisy I want, I did but now I want Daisy, no the flower one,
    not lazy Daisy]
  coco: [no I said Coco like Coco Pops, not Daisy I said Coco, I never it was Coco, naw Coco ya daftie,
    Coco like the film with the skeletons, yes no hang on Coco, I say Coco not that, I been saying Coco,
    wash your ears out it's Coco, I did but Coco needs it more, no the hot chocolate one, not go go Coco]
  bubbles: [no I said Bubbles like in the bath, not Daisy it's Bubbles, I never I said Bubbles,
    naw I'm wanting Bubbles, buh buh Bubbles, yeah wait no make it Bubbles, no no I am saying Bubbles,
    nah mate Bubbles, you got it wrong Bubbles is who I said, I did but I've changed to Bubbles,
    no the one you blow and pop, not troubles Bubbles]
  plan.home: [no I said run home, not the frog I want him home, naw hame I said, yes no wait get him across instead,
    I meant the one where he finishes, not comb home, you heard wrong he's going home,
    I never I said go all the way over]
  plan.leapfrog: [no I said the froggy one, not hiding I want to jump over, naw the lowping ower one,
    yes oh no leapfrog instead, I meant the one over his friend, not sheepdog leapfrog,
    you heard wrong it was leapfrog, I never I said the quick jumpy one]
  plan.safe: [no I said the hiding one, not leapfrog the safe plank, naw the safe plank pal,
    yes wait no hide him instead, I meant the plank that doesn't flip, not save the bank safe plank,
    you heard wrong I'm hiding, I never I said the slow plank one]
  split.least: [no I meant whichever's safest, not that I said the most careful one]
  split.splash: [no I meant the risky one, not that I said the dangerous way]
  one: [no I said one like one potato, not two just one, naw number wan, yes wait no number one, I never I said uno,
    you heard wrong it's the smallest number]
  two: [no I said two like two shoes, not three it was two, naw twa, yeah no make it two, I never I said dos,
    you heard wrong it's the number after one]
  three: [no I said three like three blind mice, not two I said three, no tree one two tree, yes hang on no three,
    I never I said tres, you heard wrong it's the biggest number]
  mermaid-island: [no I said the mermaid one, not gator the fish ladies, yes oh wait no Mermaid Island,
    I never I asked for the witch game, not lemonade mermaid]
  greedy-gator: [no I said the crocodile one, not mermaids the snappy one, yes oh wait no Greedy Gator,
    I never I asked for the monkey game, not later gator]
  lagoon: [no I said the little lagoon, not balloon lagoon, you heard wrong I want the tiny sea]
  classic: [no I said the big sea, not the storm just the big sea, I never it was big sea]
  storm: [no I said the storm, not warm storm, you heard wrong I want the thundery one]
  level 1: [no I said Snack Time, not chomp the snack one]
  level 2: [no I said Meal Time, not snack the dinner one Meal Time]
  level 3: [no I said Chomp Time, not meal the chompy chomp level]
  use a wand: [no I said do the magic, not keep it I want to zap her, you heard wrong use the wand]
  keep it: [no I said save the wand for later, not use it keep it, you heard wrong no magic yet]
  get the parrots: [no I said get the bird, not carrot get the parrot]
  get the monkeys: [no I said get the monkey, not donkey splash the monkey]
  swim.back: [no I meant her at the back, not that one the one who's miles behind]
  swim.front: [no I meant her in the lead, not that one the mermaid out in front]
  not daisy: [I said not Daisy, anybody except Daisy is what I said, you missed the not it's not Daisy,
    Daisy's the one I don't want, I'm no wanting Daisy, I said Daisy should stay where she is, it ain't Daisy,
    Daisy no no not her]
  not coco: [I said not Coco, I was saying leave Coco out, Coco's the only one I don't want, no Coco I told you,
    I'm no picking Coco, I said Coco's had too many goes, it ain't Coco, don't go moving Coco]
  not bubbles: [I said not Bubbles, I told you anyone but Bubbles, Bubbles is who I didn't want,
    Bubbles I am not wanting, nae Bubbles, I said Bubbles needs a rest, it ain't Bubbles, keep Bubbles still I said]
  not plan.leapfrog: [I said no leapfrog, leapfrog's the one I didn't want, I meant anything but the frog,
    I said don't jump over]
  not plan.home: [I said don't run home, home's the one I didn't want, I meant he's not going home]
  not plan.safe: [I said no hiding, the safe plank's what I didn't want, I meant anything but the plank]
  not one: [I said not number one, number one's what I didn't want]
  not two: [I said anything but two, two's the one I didn't want]
  not three: [I said stay off three, three's the one I didn't want]
  not greedy-gator: [I said no gator, the crocodile's the one I didn't want]
  not mermaid-island: [I said no mermaids, the island's the one I didn't want]
  remark: [there's a Daisy in my class, my nan says pardon all the time, I go to a lady who helps with my talking,
    you say it in a funny way, we played Chinese checkers at Grandma's, I can say it in Polish too,
    our cat's called Coco as well, I had an ear infection once, my teacher says I mumble, you ask a lot of questions,
    we made daisy chains at lunch]
  ask.what: [which one's Daisy again, what's leapfrog when it's at home, what happens if I say yes,
    can I still change it after, is that the one that goes over the bridge, what does do you mean mean]
  ask.game: [can you not hear me very well, where are your ears, do you understand Scottish,
    is it hard for you when I whisper, how do you know what I'm saying]
  hint: [is that a good one to say, should I have said that or something else, would that be the best one though]
  talk.thinking: [um did I let me think, I'm trying to remember what I said, hmm did I or didn't I]
  feeling.angry: [you never listen and it makes me so cross, argh I'm getting annoyed saying things twice]
  feeling.sad: [nobody ever understands my talking]
  feeling.confused: [I'm all mixed up now]
