game:
  mermaid-island: [mermay iyan, me wan memaid, da mumaid one, murmay dame pweez, mamay eyeyan, I wike da mewmaids,
    pay mermate, wanna pay moomaid iwand, mimi may, da maid iwan one, mermet ailan peas, me do momaids, bermaid island,
    dat mermie dame, nermaid iyand, merbaid pwease, us pay mewmay now, I pit da mumays, memay memay, muhmade I wand,
    da wun wif da mermays, fishy wady dame, da one wiv da wits, tee wits dame, mermaidth pleathe, mermaid ithland,
    wet's do mummaid eyewund, me yike mermay bess, murmur maid, pitty mamaids, da fwimmy dirls one, mermaze I yin,
    I toose mewmaid iwin, dimme da mermay one, do to da iyand, wan da madic wan dame, mermy mermy iyun,
    moomays is my favit, pay Bubbo an Daidy an Toto, mewmate game pease, mumay tum on, marmay eyan,
    me pway wiv memmays, dem mermades wif da tails, I hab mermay on my dwess so dat one, merm iwan, mermaig game,
    da thea witth one, mamaid iyan adain, uh oh um da murmy one, bermay beez, mermay not dator]
  greedy-gator: [dweedy dator, deedy dayta, gweedy gaiter, me wan dator, da dayda one, geegee gaga gator, weedy waiter,
    gweegy gayga, teedy tater, pay awidator, da awwigata dame, I wike da twotodile, cockadile pweez, dator dator,
    beedy bator, gweedy gatow pwease, ayidayda, me do da tomp tomp one, da muntey dame, pawwots an munties,
    dat nappy nappy totodile, deedee daydoo, I pit dweedy dayter, greeny gayguh, wanna pay gaydoh, da gadda one peas,
    dimme dator dame, kweedy kater, us do awigaga, da wun wif da bid teef, gwee gay tuh, me yike daytoo bess,
    nana muntie dame, wet's pway gweedy, dreedy dator pleathe, da pwash in da wawa dator one, adidator now,
    geedy gayta tum on, I toose da kokodial, dator doh nap nap, tweety tator, da gween bitey one, widdy gator,
    gaygor game, alidada pease, me pway wiv da mumkeys, daiter is my favit, da one dat fwips da pwanks,
    deedy deedy dator, um um da gwocodile, bidey dayder, dator not mermay]
  place.1: [da fuss one, firt dame, me wan da fust, dat furs one you ted, pirst one peas]
  place.2: [da tetond one, secken dame, thecond one pleathe, me do tekkin one, da sekum one]
  place.last: [da wast one, yass one peas, dat lath one you thaid]
  not mermaid-island: [no mermay, me no wan memaids, not da mumaid one it's for babies, I dinnae want the mermaids,
    ain't playing no mermaid game, no wike da wits dame, mermaids is yucky no, nae mermaids the day,
    not Mermaid Island we done that at Gran's, I don't want no mermaids, no more mewmay iyan,
    mermaid one I am not liking, I'm not doing fish ladies again, no the mermaid yin, not them mermaids they take ages,
    don wanna pay moomaids, I no like the one of the mermaids, mermaid don't want,
    nah not mermaids my sister always picks that, anyfing but mermays, I'm sick of Mermaid Island so I am,
    not the witch one it gave me a bad dream, mermaids are well boring not that, don't be putting on the mermaids]
  not greedy-gator: [no dator, me no wan dweedy dayta, not da twotodile he bite, I dinnae like thon gator,
    ain't doing that gator one, nae crocodiles, not Greedy Gator Kwame always beats me, no wike awidator,
    gator game I don't want it, I don't want no alligator, not the chompy one it's too loud,
    don wanna pay gweedy gaygor, not the croc one ay, no more dayda, I'm not having that gator he's proper mean,
    gator no thank you, I no want the cocodrilo, not the monkeys and parrots I fell in loads, anyfing but da dator,
    no the gator wan it's mince, we ain't playing Greedy Gator we did it all Sunday, don't put alligator one na]
  not place.1: [not da fuss one, no the first yin, I ain't picking that first game]
  not place.2: [not da tetond one, dinnae want the second one, second one no I hate it]

resume:
  lets play: [teep doin, keep dowin pweez, me wan finiss it, tawwy on, cawwy on dat dame, teep payin, do da old one,
    finit it, us not done pay more, pay da tame one, keek going, bat to my dame, wanna finith it, teep on teep on,
    me do da west of it, doe on wif it, tinue, tontinue peas, fwom where we topped, det my dame bat,
    kee gowin I was winnin, pinish da yesserday one, dat one we was payin, don't frow it away me finiss]
  new game: [noo dame, tart adain, me wan a nu one, thtart over, do a diffwent dame, tart fwom da bidinning,
    nudder dame not dat one, bwand new one peas, all over aden, fwesh one, dart a new dame, sart it all agen,
    wub it out an tart adain, diffen dame, me do noo noo one, bat to da tart of it]
  yes: [yeth we do, yep yep otay, yeah pweez, ya me wan to, yet peas, otay den, uh huh me do, yesh we tan]
  no: [no fanks, nuh uh no, no me don wan to, nope nope no, no tank oo, naw don wanna]

spin:
  spin: [pin, pin it, thpin, bin it pweez, fin da finner, pin pin pin, me pin, sbin, pim, spim it, pinny pinny,
    thpin it pleathe, pin da pinner, doe pin, me wan pin, pin now, binny bin, shpin, fpin it, pin da weel,
    wound an wound, mate it doe wound, I pinnin, pin fo me, pin it fass, pin weally hard, thpinny thpin, sipin,
    supin it, psin, pih pin, pin peas, otay pin, weddy teddy pin, dib it a pin, my doe pin, do da pinna, fwin it,
    swin da swinner, pint it, bin da binna, me do a bid pin, pinnnn, tum on pin, spih, thbin da fing, wizz it wound,
    turn da awwow, pin my turn, I ted pin, pin pinner pin, you pin it now, piiin it, ssspin peez, hpin, spwin, pwin it,
    twirw it, fwick da pinner, me say pin, pinnit pinnit, wun too fwee pin, yeth thpin, a widdle pin, mate da weel doe]
  cancel: [no pin yet, don't pin it, dinnae spin it, me no wan you pin, don't be spinning that, I ain't said spin,
    no thpinning, do not do the spin na, nae spinning yet, I never told you to spin, don't you spin that thing,
    no no not spin, not pin not pin, you no spin it]

swim:
  bubbles: [bubbo, bubbuth, buh buh, bubba fwim, me wan bubboos, bubboz doe, babbles pweez, bubbas turn, wubbles,
    pupples, bubu, bubbows tan doe, moob bubbo, I pit bubbuls, bubblth thwimth, bubbie, bubbew peas, buggles,
    dat bubba one, bub bub fim, bubboh doe now, bubbwes, mate bubbos twim, bobos, I toose bubbews, buddles fwims,
    wet bubboo doe, bubbuz bubbuz, me yike bubbo she doe, bubs, bubble dirl, puh bulls, bubbush, bubboth pleathe,
    dib bubba a doe, bubbwy one, tum on bubbo, um bubbuh, bubbaws, bubby fwim fwim, mubbles, her bubboes,
    I fink bubbooz, bubbos need a doe, do bubbah, bubbows doe fass, it bubbo turn, bubbub, buboo swim peez, bubbin,
    bubbo not toto, not daidy bubbas, no Daisy no Coco, not toto an not daidy, nae Daisy and nae Coco either,
    it ain't Coco and it ain't Daisy, me no wan Daisy me no wan Coco, Coco's been and Daisy's been so not them two,
    neither Daisy nor Coco, I dinnae want Coco or Daisy, not dayzee not dodo, Daisy no and Coco also no,
    leave Daisy and Coco where they are, don't move Coco and don't move Daisy neither,
    not Coco she's rubbish nor Daisy, the one what isn't Daisy or Coco]
  daisy: [daidy, daythee, dayday, daizy fwim, me wan daidee, dazy doe, gaisy, gaygee pweez, taisy, daysh, dayzhee turn,
    daithy thwimth, moob daidy, I pit dayzee, dizzy doe now, daydee tan doe, dai dai fim, dezzy peas, dat daidy one,
    daiyee, mate daithy twim, I toose daydy, daisy waisy, wet dayjee doe, daidy daidy, me yike daizy she doe, day see,
    daishy, daithee pleathe, dib daidy a doe, tum on daydee, um dayee, taytee fwims, daidy dirl, dayzie wim,
    I fink daizhy, daidy need a doe, do daysee, daijy doe fass, it daidy turn, deezy, daze peez, her daivy, zaisy,
    da fwower one daidy, gaizy go, daidy fwim fwim, daysy doo, dady tim, daydzee, daidy not bubbo, not toto daithy,
    no Bubbles no Coco, not bubbo an not toto, nae Coco and nae Bubbles, ain't Bubbles and ain't Coco neither,
    me no wan Coco me no wan Bubbles, not Bubbles or Coco they had millions of goes, neither Coco nor Bubbles,
    I'm no picking Bubbles or Coco, not dodo not bubba, Bubbles don't want Coco don't want,
    Coco can stop there and so can Bubbles, don't do Bubbles and don't do Coco,
    not Coco she got caught and not Bubbles, whoever's not Bubbles or Coco]
  coco: [toto, dodo, gogo fwim, toe toe, me wan toto, koto, toco pweez, tohtoh doe, coto turn, doko, moob toto,
    I pit dodo, totoe thwimth, coh coh fim, tow tow tan doe, oh oh toto, dat toto one, gogo peas, mate toto twim,
    I toose tohco, wet dodo fwim, toto toto, me yike toto she doe, kuh koh, tutoh, doh doh pleathe, dib toto a doe,
    tum on toto, um goco, cogo fwims, toto dirl, koko wim, I fink todo, toto need a doe, do tota, doto doe fass,
    it toto turn, cocoa doe peez, her totoh, toto pops one, hoho fwim, coe coe coe, totie, kokie tan fwim,
    toto fim fim, gogo mermay, da dodo mumaid, oco, towco now, totos doe, toto not daidy, not bubbo dodo,
    no Bubbles no Daisy, not bubbo an not daidy, nae Bubbles and nae Daisy, it ain't Daisy and it sure ain't Bubbles,
    me no wan Bubbles me no wan Daisy, not Daisy or Bubbles they're miles ahead, neither Bubbles nor Daisy,
    I dinnae fancy Daisy or Bubbles, not daithy not bubboos, Daisy not and Bubbles also not,
    Bubbles stays put and Daisy stays put, don't let Daisy go or Bubbles, not Bubbles she's a show off and not Daisy,
    her that's not Daisy and not Bubbles]
  swim.bridge: [da bwidge one, bidge, doe on da bwidz, me wan da bid bwij, ober da bidge, da tort tut, sortcut one,
    who dets da bwidge, twoss da bwiss, bwidgy bwidge, tate da shawtcut, her dat does on da bidz, widge pweez,
    da one doin ova da bwid, thortcut pleathe, bwij one fwim]
  swim.wand: [da one dat dets da wan, det da wand one, who find da wond, her det a madic tick, pit up da wan,
    fwim to da wand, me wan find a wanny, da one by da madic wan, doe det dat wond, mermay dat det a wan,
    gwab da parkly wand, twim on da wan pace, tollect da wand, her dat wands on da wand]
  swim.home: [da one dat dets home, doe to da iyand, her det to iwan, who doe homey, mate her det home, fwim to eyeyan,
    da one dat finisses, on da iwand pweez, her doe all da way home, home home one, da one dat weach da iyan,
    det her to da ithland, mermay doe her house on da iyan, da neawy home one]
  swim.front: [da fwont one, fun one in fwont, her in da fwunt, fwont mermay, da weader, who in da wead, pont one peas,
    da one dat's winnin fwim, furdest one, moob da fwonty one, her way ahead doe, fwun mumaid, da one in fwon doe,
    at da fwont fwont]
  swim.back: [da bat one, her at da bat, bak mermay, da one behine, who weft behind, da thlow one, bat bat one,
    moob da one at da bap, her way way bat, da hind one doe, tate da swowest, her till at da tart, gack one pweez,
    widdle one at da bat tatch up]
  swim.danger: [da one da wits gonna det, her by da wits, who da witz tatchin, da one in dainja, her in twouble fwim,
    moob da one neaw da wit, wits neawy dot her so her, da one dat's donna det taught, her nex to da bad wady,
    da dainder one, one dat witth ith chathing, her fwim away fwom wits]
  place.1: [fuss one, da firt one you ted, furst mermay you taid, me wan da fust one, da pirst]
  place.2: [tetond one, da sekin one, thecond one you thaid, secum one peas, me pit da tekond]
  place.3: [da fird one, turd one you ted, ferd one pweez, da dird one]
  place.middle: [da middoo one, middow, miggle one peas, in da mido, me wan da middy one]
  place.last: [wast one you ted, da yast one, lass one you taid, da wath one]
  not bubbles: [no bubbo, not bubba, me no wan bubboos, bubbos no fwim, not bubbuth she thilly, don wike bubbo,
    bubba tay dere, no no not bubbows, bubbo had a doe not her, don't moob bubbas, I dinnae want Bubbles,
    no Bubbles she's aye going, ain't gonna be Bubbles, Bubbles ain't swimming nowhere,
    not Bubbles that's my cousin's hamster and it bit me, I don't want no Bubbles, Bubbles cannae go she's just been,
    not Bubbles again for flip's sake, Bubbles no can go, Bubbles is not to swim, I'm not having Bubbles she's mardy,
    Bubbles don't get a turn she been bad, don't send Bubbles yaar, nah not Bubbles she's heaps far already,
    Bubbles I don't want, anyone bar Bubbles, I amn't picking Bubbles, not Bubbles cos the witch'll have her,
    Bubbles is having a lie down so not her, why's it always Bubbles not her, Bubbles can forget it,
    I no want that Bubbles swims, Bubbles needs to wait like we do at Rainbows, never Bubbles never ever,
    Bubbles is doing my head in not her, we ain't using Bubbles, Bubbles no go she sleepy,
    not Bubbles she's on a good spot]
  not daisy: [no daidy, not daithy, me no wan dayday, daidy no fwim, not daydee she naughty, don wike daizy,
    daidy tay dere, no no not gaisy, daidy doed alweady not her, don't moob daithee, dinnae pick Daisy,
    no Daisy she's a numpty, it ain't Daisy's go, Daisy ain't going no place,
    not Daisy there's a Daisy in my class and she pinches, I don't want no Daisy, Daisy's no going,
    ugh not Daisy again, Daisy cannot she is tired, Daisy shouldn't be swimming at all at all,
    I'm not moving Daisy she's done nowt, Daisy don't need to go, Daisy is not going only, not Daisy she's a sook,
    Daisy don't want, anybody except for Daisy, I willnae have Daisy, not Daisy she's safe where she is,
    Daisy just had her dinner so she can't swim, you always say Daisy and I don't want her, Daisy can just sit there,
    I no pick the Daisy, Daisy's on time out so not her, no way am I doing Daisy, Daisy gives me hay fever so no,
    we're no having Daisy, Daisy no go she sleepy, not Daisy she'd miss the bridge]
  not coco: [no toto, not dodo, me no wan toto, toto no fwim, not gogo she mean, don wike tohtoh, toto tay dere,
    no no not toco, toto had wots of does not her, don't moob dodo, I'm no wanting Coco, nae Coco,
    ain't picking Coco no more, Coco ain't finna swim, not Coco that's next door's dog and he barks,
    I don't want no Coco, Coco disnae get a shot, aw not Coco she's useless, Coco no swim this time,
    don't be moving Coco, I'm not doing Coco she's reight slow, Coco bet not go, Coco should not go no,
    yeah nah not Coco, Coco I don't like don't move her, any of them but Coco, Coco's not allowed,
    not Coco she'll bump the witch, Coco forgot her goggles so not her, it's been Coco Coco Coco I'm fed up of her,
    Coco has to miss a go, I no want Coco she go too much, leave Coco be, over my dead body is it Coco,
    Coco's being a pain so not her, y'all leave Coco out of it, Coco no go she poorly,
    not Coco I'm saving her for the wand]
  not swim.bridge: [no bwidge, not da bidge one, dinnae go ower the bridge, ain't taking no shortcut,
    not the bridge there's trolls under, me no wan doe on da bwidz, no bridge the witch is waiting there,
    I'm not going on that wobbly bridge, shortcut is cheating not that one, bridge one don't want]
  not swim.wand: [not da one dat dets da wan, dinnae bother fetching the wand, not the wand one we've got loads,
    ain't going after that wand, me no wan pit up da wond, don't get the wand it's too near her,
    not her that finds the wand, no need to collect wand]
  not swim.home: [not da one dat does home, no doe iyand yet, dinnae put her on the island,
    she ain't going home without her friends, not the island one she'll be lonely there,
    don't finish her yet I like her, not the nearly home one she can wait, me no wan her home]
  not swim.front: [not da fwont one, no the yin in front, ain't moving the leader, not her in front she's hogging it,
    fwont one no doe, the one ahead don't need no help, not the winning one it's not fair on the others,
    front one don't move]
  not swim.back: [not da bat one, no the yin at the back, I ain't bothering with the back one, not the slowcoach,
    bat one tay dere, don't move her at the back the witch is past her, behind one I don't want,
    not the one on start she's fine]
  not swim.danger: [not da one by da wits, dinnae move the one the witch is after, not the one in trouble I don't care,
    ain't helping the one in danger, not her that's getting chased she's too slow anyway]

swim, aim, split:
  not place.1: [not da fust one, me no wan firs one, dinnae want the first thing you said,
    not the first that's rubbish, ain't doing the first one]
  not place.2: [not da tekond, no the second yin, second one I am not wanting, not the second one it sounds bad]
  not place.3: [not da fird one, I ain't having the third one, no the third it's daft]
  not place.middle: [not da middoo one, nae the middle yin, middle one no I'm always in the middle in the car]
  not place.last: [not da wast one, dinnae do the last one you said, that last one ain't no good]

swim, split, check:
  that: [dat one, dat wun dere, da one you ted, me wan dat, dat dat dat one, vat one peas, zat one,
    what you taid do dat]
  other one: [da udder one, uvver one, nudda one, me wan da uzzer one, diffwent one, da ovver wun peas, a diffen one,
    do da udda udda one, tumfing else, thomebody elthe]
  not that: [not dat one, me no wan dat one, no dat wun, no that yin, dinnae want that one, ain't having that one,
    not that one it's pants, not the one you said you always say that, that one don't want, not vat one thilly,
    I'm not doing that one so there, not thon one]

wand:
  use a wand: [yoos da wan, oos a wond, wan wan use it, do madic, me do da madic, yuthe the wand, wave da wan,
    abwacadabwa, puss da wits bat, push her bat, tave toto, thave her, zap da witz, dap her, madit wand doe, ooze it,
    doos da wand, me wan oos it, mate da wits doe way, magic pweez, wabe da wanny, yoot it now, sabe daidy,
    hep bubbo wif da wan, bibbidy bobbidy wits, don't wet her det toto, madic tick doe, use a wong, tend her bat,
    doe way wits me dot a wan, poof da wit, do da parkle, maddic maddic, wescue her, a pell do a pell, yeth a wand,
    soo wits soo, oos one wan, det dat wits wif it, me wabe it, top da wits wif madic, mazik her bat, dadabwa,
    fwow madic on her, wits doe batwards, quit quit da wan, ya yoos madit]
  keep it: [teep it, keep da wan, teep teep, me teep my wond, no madic, tave it for water, thave the wand for later,
    no oos it, don't yoos da wan, no wan no wand, keek it, geep it pweez, my wan me teep, put it in my pottet,
    wet her tum, wet da wits doe, hode on to it, no wabe it, teep it for nuvver time, don wase it, no maddic today,
    wan tay wif me, hide da wand for watew, kee pit, teepy teepy, not oos it yet, wits tan hab her, need it watah,
    me no do madic, weave it, no zap her, teep da madic tick, I teepin it, don't pend it, dinnae use the wand,
    ain't using no wand, me no want use wand, nae magic, don't be wasting it on her, wand no need,
    not the wand we've only got one, I'm no using it she's near the start anyway, I no want to use the magic,
    don't do no spell, no wand she can go back I'm not fussed, not using it it's my special one]
  yes: [yeth yeth, yet pweez, otay do it, yah peas, yeah we tould, yesh twick, es, uh huh otay]
  no: [no no no fanks, nuh no, no tanks, nope don wanna, no us not, noh, no fank you]

risk:
  yes: [yeth I thure, me sure, I soor, yeah me tor, do it anyway pweez, I bwave, me don tare do it, yep I shore,
    weally weally sure, yet I am, otay till do it, I no tared doe on, yeth do it, me till wan to, ya ya I toor,
    it otay do it, me know do it, soor soor, dat's awight doe, I tate da wisk, yesh me mean it, uh huh I thaid yeth]
  no: [no me not sure, not soor, no no don do dat, oh no no fanks, no I tange my mind, nuh uh too dainjus,
    no too wisky, no not do it, no dat bad, nope nope not thure, me no wan dat happen, no don't wet her, oopsie no,
    no no no she det hurt, no I not toor, no dat a mistate, naw dinnae, no I ain't sure, no no wanna faw in,
    no way hosay not dat]
  other one: [do da udder one den, pit a diffwent one, nudda one inted, tumbody else doe, me toose da uvver,
    udda one udda one, twy a diffen one, thwap to the other one, tange to anuvver one]
  use a wand: [oos a wan fuss, do madic on da wits, moob her wif da wond, zap da witz out da way, wabe da wan den]

aim:
  one: [wun, wah, wum, numba wan, nummer wun, me wan wun, doe to wun, dator on wun, wun pweez, nuhba won, wuh wuh wun,
    I pit wun, dus wun, bite da wun, tomp numba one, wan peas, un, oowun, aim at wum, wunny, da wun pwank, fwip wun,
    one pleathe, nunna one, dayta doe wun, wun wun, me do numbew one, I toose wun, wung, mumba one, det da wun,
    woll at wun, um wuh, twy wun, I fink wun, wun wike my baby bwuvver, pwank wun, nap on wun, bumba wun, von,
    tend him to wun, wun not too, not two and not three, not too not fwee, nae two and nae three,
    it ain't three and it ain't two, me no wan two me no wan tree, not three or two my monkeys are there,
    neither two nor three, two no three also no, dinnae go on three or two, don't hit two and don't hit three,
    no fwee no doo, stay off two and three]
  two: [too, tu tu, doo, numba too, nummer doo, me wan too, doe to tu, dator on too, too pweez, nuhba tew, tuh tuh too,
    I pit too, koo, bite da too, tomp numba doo, tu peas, choo, tsoo, aim at doo, twoey, da too pwank, fwip too,
    two pleathe, nunna two, dayta doe too, toowoo, me do numbew two, I toose too, numba koo, mumba tu, det da too,
    woll at too, um tew, twy too, I fink too, too wike my shoes, pwank too, nap on doo, bumba goo, numba thoo,
    tend him to numba too, too not fwee, not one and not three, not wun not fwee, nae one and nae three,
    ain't one and ain't three neither, me no wan tree me no wan one, not one or three there's nobody on them,
    neither three nor one, three don't want one don't want, I'm no going for one or three,
    don't chomp one and don't chomp three, no fee no wun, keep him away from one and three]
  three: [fwee, free, twee, fee, tee, numba fwee, nummer tree, me wan fwee, doe to fee, dator on twee, fwee pweez,
    nuhba dwee, fuh fuh fwee, I pit free, swee, bite da fwee, tomp numba tee, fee peas, sree, thwee, aim at fwee,
    fweey, da fwee pwank, fwip twee, thwee pleathe, nunna fee, dayta doe fwee, fwee fwee, me do numbew free,
    I toose twee, pwee, mumba dee, det da fwee, woll at free, um vwee, twy fwee, I fink fee, fwee cos I was fwee,
    pwank fwee, nap on twee, bumba bwee, fuhwee, tend him to see numba see, fwee not wun, da biddest numba,
    not one and not two, not wun not too, nae one and nae two, it ain't two and it ain't one,
    me no wan one me no wan two, not one or two they're too little, neither one nor two, one no two no,
    dinnae do two or one, don't flip one and don't flip two neither, no doo no wun,
    one's rubbish and two's rubbish so not them]
  get the parrots: [det da pawwot, pawot, get da pawwit, bite da birdie, pwash da pawwots, det dat buhdie,
    tomp da payot, me wan det pehwot, da bawwot, dator eat pawa, doe for da powwot, nock da pawwot off,
    pawwot faw down, da bwue bird det him, thplash the pawwot, nap dat pawit, tweet tweet one det it,
    pawwot in da wawa, where da pawwot is, paya paya det him]
  get the monkeys: [det da muntey, munkie, get da mumkey, bite da muntie, pwash da munties, det dat mungy,
    tomp da mutty, me wan det monty, da bunkey, dator eat muhkey, doe for da munty, nock da mumkie off,
    muntey faw down, da owange muntie det him, thplash the monkeyth, nap dat munnie key, ooh ooh ah ah one det it,
    muntie in da wawa, where da mumpy is, munky munky det him]
  aim.splash: [pwash dem, plash him, thplash her, mate dem faw in, nock em in da wawa, spash spash, pash him in,
    det dem all wet, me wan pwash tumbody, puss him in da wiver, bash dem off da bwidge, fplash em, mate a bid pwash]
  orange one: [owange wun, ornge one, orinch wun, da oinge one pwank, owinj wum peas]
  orange two: [owange too, ornge two, orinch doo, doe to oinge too, ojin tu pweez]
  orange three: [owange fwee, ornge thwee, orinch free, dator on oinge twee, owinj fee]
  blue one: [bwue wun, boo one, bwoo wun, da blew one pwank, bue wum peas]
  blue two: [bwue too, byue two, bwoo doo, doe to bwue tu, bloo too pweez]
  blue three: [bwue fwee, boo free, bwoo twee, dator on blew fee, bwoo thwee]
  not one: [not wun, no numba wun, me no wan wum, dinnae go for one, no number one it's too wee, ain't doing one,
    not one you only get one hop, one's no good my monkey's on it, I don't want no one plank, don't aim at one na,
    number one don't want, not one that's a baby number, anywhere but one, no doe on wun,
    I'm not going for one it's naff, not number one I missed it last time, keep him off one, one is not good for me,
    don't let him bite one, nah not one mate, any numba but wun, I no want the one number one, one ain't no good,
    I'm no going near one, not one it's right by my end, gator no bite one]
  not two: [not too, no numba doo, me no wan too, dinnae hit two, nae two, ain't going on two,
    not two that's where I'm stood, two's rubbish don't do two, I don't want no two, don't put on two yaar,
    two don't want, not number two that means poo, anywhere except two, no doe on tu, I'm not having two again,
    not two I did two and it went wrong, stay away from two, two is no good no, don't let him chomp two,
    yeah nah not two, any numba but too, I no like the two, not two my brother's two and he's annoying, two ain't it,
    I cannae go on two I'd splash myself, not two Grandad said not to, gator no bite two]
  not three: [not fwee, no numba twee, me no wan free, dinnae pick three, no three it never works,
    ain't aiming at three, not three my parrot'll fall in, not tree it's unlucky so it is, I don't want no three,
    three I am not wanting, three don't want, not three I'm not three any more, anything but three, no doe on fee,
    I'm not doing three it's pants, not three he always wobbles, keep off three, fwee no dood,
    don't be sending him to three, nah not three ay, any numba but fwee, I no want the three,
    leave three alone that's my plank, three ain't worth it, I'm no wasting my shot on three,
    not three there's nowt on it, gator no bite three]

split:
  plan.home: [wun home, wun wun home, doe home, me wun hom, yun home, wunny home, doe homey, home home, wun hoam pweez,
    muntey doe home, pawwot fwy home, wun all da way, det home, wun to da nanas, me wan wun home, un home, wum home,
    doe atwoss, det acwoss da bwidge, wun ome, I pit wun home, da home wun, wunnin home, wun fass home, hoh peas,
    tate him home, to da udder tide, wun to his house, gun home, dun home, wan hone, home pleathe, do da wun home one,
    him doe home now, wun wun wun all da way home, mate him det home, I toose home, wun hope, off da bwidge an home,
    vun home, wun home not weapfwog, not leapfrog and not safe plank, no fwog no tafe pwank,
    nae leapfrog and nae safe plank, ain't leapfrogging and ain't going on the safe one,
    me no wan jump over me no wan safe plank, neither the safe plank nor leapfrog,
    not the frog one or the safe one they're boring, safe plank no leapfrog also no,
    dinnae do the safe bit or the leapfrog, don't jump over and don't go on the safe plank]
  plan.leapfrog: [weapfwog, weep fwog, yeap fog, leap fwod, weepfod, fwoggy, do da fwog, weapy fwoggy, me wan weapfog,
    dump over, dump ober him, jump ova my fwend, eep og, weefwog pweez, yeepy fod, fod dump, hop ober,
    wibbit wibbit dump, I pit weapfwod, leapfwog pleathe, beep bog, weep wog, da foggy one, muntey dump on top an over,
    weap weap, lee fog, peep pog, do a weap, me do fwoggy dump, boing ober da udder one, weaf wog, I toose yeapfwog,
    dumpy dumpy over, wike a fwog, weet fwot, zump over him, leepfog peas, doe ober his head, fwog fwog,
    pawwot do weepfwog, weapfwog not home, not run home and not safe plank, no wun home no tafe,
    nae running hame and nae safe plank, ain't going home and ain't going on no safe plank,
    me no wan home me no wan safe, neither home nor the safe plank, not the safe one or the home one I did them,
    run home don't want safe plank don't want, I'm no doing safe plank or run home,
    don't run home and don't go on the safe bit neither]
  plan.safe: [tafe pwank, thafe plank, safe pank, tayf pant, dafe bank, sate pwant, me wan tafe, doe on da tafe one,
    tafey pwank, fafe fank, tape pank, thafe pwank pleathe, da tafe bit, say pank, hafe pwank, tafe tafe,
    I pit tafe pwank, shafe plank, muntey doe tafe pank, da pwank dat don't fwip, tafe pace, sabe pwank,
    doe to da safe wood, tafe bwank, me do da thafe one, tafe pwank pweez, aif ank, on da tafe pwanky,
    I toose safe pwang, tay on da tafe pank, where dator tan't det me, da middoo pwank, taif plant, safe pwak,
    pawwot tit on tafe pwank, dafe pwank now, hop to da tafe pot, sayp pank, um tafe pank, put him on da thafe plank,
    tafe pwank not fwog, not run home and not leapfrog, no wun home no weapfwog, nae leapfrog and nae running hame,
    ain't running home and ain't jumping over nobody, me no wan frog me no wan home, neither leapfrog nor run home,
    not home or leapfrog I'll get chomped, leapfrog no run home no, dinnae jump ower and dinnae run hame,
    don't do the frog one and don't do the home one]
  plan.front: [fwont one, da fwont muntey, fwunt pawwot, font one hop, moob da fwont one, him in fwont, da weader hop,
    fwon one doe, me wan fwont, pont muntie, fwonty one, da one in da wead, fwont pweez, fwunt wun doe hop hop,
    dib dem to da fwont one, da furdest muntey, vont one, I pit da fwont birdie, fwont fwont, him dat's ahead doe,
    fun mumkey in fwont, da winnin muntey hop, fwont one pleathe, all on da fwont one, at da fwon, twont one,
    fwont pawit fwy, do da funt one, I toose fwont, wont muntey doe, da fwont guy, mate da fwunt one dump,
    fwont one det all da hops, um da fwon muntie, fwont not bat, da fwontest one, hop hop da fwont pawwot,
    him up fwont pweez, da weadin mumkey, fwomp one doe, da one mostest ahead]
  plan.back: [bat one, da bat muntey, bak pawwot, bat one hop, moob da bat one, him at da bat, da behine one hop,
    bap one doe, me wan da bat one, gack muntie, batty one at da bat, da one weft behind, bat one pweez,
    bat wun doe hop hop, dib dem to da bat one, da swowest muntey, bah one, I pit da bat birdie, bat bat one,
    him dat's behine doe, mumkey at da bap, da thlow muntey hop, back one pleathe, all on da bat one, at da vewy bat,
    pack one hop, bat pawit fwy, do da bag one, I toose da bat, hind muntey doe, da bat guy, mate da bat one tatch up,
    bat one det all da hops, um da bak muntie, bat not fwont, da battest one, hop hop da bat pawwot,
    him wight at da bat, da twailin mumkey, backy one doe, da one mostest behine]
  plan.share: [tare dem, sare it, thare the hopth, shaow dem out, dey all det one, evwybody hop, one eats, wun each,
    all da munties doe, me wan tare, sare sare, pwit dem up, dib dem all a doe, tarin is tarin, ebbybody det a hop,
    all my pawwots hop, a widdle bit each, share pweez, chair dem out, dare da hops, one fo you one fo you one fo you,
    dey tate turns, all of dem doe a bit, I pit sharin, thpwead them out, ebwy muntey hop, shay dem, do da tare one,
    all hop todether, sawe it wound, mate it fair dey all doe, evwyone det tum, share em wike sweeties, tare tare tare,
    tare dem wif evwybody, all da birdies det a doe, wun hop eats muntey, thare and thare, divide dem up peas,
    shawe shawe, sarin dem all]
  split.splash: [da wisky one, wisky wisky, me do dainjus one, da dainder way, I bwave do wisty, withky plan,
    da tary pwan, tate a wisk]
  split.least: [da tafest one, thafetht way, da tareful one, me be vewy taresul, da not wisky one, most tafest pwan,
    weast dainjus, do da safess]
  one: [numba wun, nummer wum, pwan wun, me do numbew one]
  two: [numba too, nummer doo, pwan too, me do numbew tu]
  three: [numba fwee, nummer twee, pwan fwee, me do numbew free]
  not plan.home: [no wun home, not wun home, me no wan doe home, dinnae run hame, no hame yet, ain't running home,
    not home he's having fun on the bridge, I don't want no running home, run home don't want,
    he's not going home it's not teatime, don't be running home, not the home one I always do that,
    no home he'll miss his friends, I no want to run to the house, muntey no doe home, nah not run home,
    anything but running home, I'm not legging it home, home is not needed now, don't take him across yet,
    not run home his legs are tired, he ain't finna go home]
  not plan.leapfrog: [no weapfwog, not da fwog one, me no wan dump over, dinnae do leapfrog, nae leapfrog,
    ain't doing no leapfrog, not leapfrog we did it in PE and I fell, I don't wanna jump over nobody,
    leapfrog don't want, no frogs they're slimy, don't be leaping over him, not leapfrog he'll squash his pal,
    I no like the jump of the frog, no yeap fog, yeah nah not leapfrog, anything except leapfrog,
    I'm not leapfrogging it's daft, leapfrog I am not doing, no jumping over Miss says it's dangerous,
    monkeys aren't frogs so not that, don wike weepfod, he cannae be bothered with leapfrog]
  not plan.safe: [no tafe pwank, not da thafe one, me no wan safe pank, dinnae go on the safe plank, nae safe plank,
    ain't going on no safe plank, not safe plank that's for scaredy cats, I don't need no safe plank,
    safe plank don't want, not the safe one it's dead boring, don't be putting him on the safe plank,
    no safe plank there's a parrot on it, I no want the plank safe, don wike tafe pant, nah not the safe one mate,
    anything but the safe plank, I'm not sitting on that safe plank all day, safe plank is not required,
    not safe I'm not a baby, skip the safe plank, muntey no doe tafe bit, I amn't going to the safe plank]
  not plan.front: [not da fwont muntey, fwont one no hop, dinnae move the front yin, ain't moving the front one,
    not the front one he's had his go, front parrot don't want, the leader can stay put,
    not him in front he's on the safe plank, me no wan fwont, don't be hopping the front fella]
  not plan.back: [not da bat muntey, bat one no hop, dinnae move the back yin, the back one ain't going,
    not the back one he's asleep, back parrot don't want, leave him at the back where he is,
    not the one behind he's too far, me no wan da bat one, don't hop the back fella]

stop:
  yes: [yeth pleathe, yet we tan, yeah otay, yep fanks, ya ya, uh huh yeth, yesh peas, otay yeah]
  no: [no no no, nuh uh, no fanks, nooo me no wan, nope not yet, no way no, noh noh, naw no yet]
  stop: [top, top it now, thtop playing, top da dame, me top payin, dop dop, no more pay, all done dame, sop pwayin,
    dame all finiss, turn da dame off, yeth thtop, put dame away, end da dame, toppy top, wan top now, stoh peas,
    bye bye dame all done, us top now, shtop it, finit payin]
  lets play: [no top, don't top, teep payin, me wan pay more, no thtopping, more more more, not finiss yet,
    pway pway pway, me till payin, tawwy on peas, no no teep doin, don wanna top, dame tay on, me not done,
    widdle bit more, no turn it off, pay wonger, I dinnae want to stop, ain't stopping, me no want stop,
    we're no finished, don't be stopping it, stop don't want, I never said stop I said hop]

sequel:
  play again: [adain, aden aden, pay adain, pway agen, again again pweez, nudda one, one more doe, me wan do it adain,
    more dame, dain dain, do it aden, anuvver doe, tame one adain, wun more time, gen gen, us pay nudder one,
    pay it more, agwain, adin adin, yeth again, me win adain, more peas, nuvver nuvver, tan we pay adain, den den aden,
    wets doe agen, too more does, same dame peez]
  yes: [yeth yeth yeth, yet pease, yay yeah, otay otay, yeah yeah me do, yesh, yep yep yep, ya pweez]
  no: [no fank oo, no tanks, nuh uh no more, no not adain, no me don wanna, nope no fanks, no pay aden, naw no again,
    I dinnae want another go, ain't playing again, me no want again, again no need]
  stop: [all done payin, top now, dame all don, no more dames, me finiss payin, thtop now, put it way,
    dame doe off now]
  new game: [diffwent dame, pay da udder dame, a noo kind of dame, nuvver dame not dis one, diffen one now,
    me wan uvver dame]
  mermaid-island: [now mermay, pay memaids now, mumaid iyan nex, do da mewmaid one dis time, mermaidth now]
  greedy-gator: [now dator, pay dweedy dayta now, gweedy gaygor nex, do da twotodile one dis time, awidator now]

check:
  yes: [yeth, yet, yeh yeh, yeth I did, dat wight, dat's wight, yep dat it, me did, uh huh I ted dat, yesh dat's it,
    wight, towwect, ya me ted dat, yeth that'th it, otay yeah dat, you dot it, I did tay dat, yep yep me mean dat,
    es es, yeah thilly I thaid it, dass wite, yet I do, zackly, yah dat what I ted]
  no: [no me not, no I didn't tay dat, dat wong, wong, no no wong, nuh uh not wight, me no say dat, no thilly,
    you dot it wong, I neber ted dat, no dat not it, nope wong wong, no no me no mean dat, not wight, I din't,
    no you not wissening, dat not what I ted, noh me din, I didnae say that, I ain't said that, no I never,
    I no say this, naw that's no it]
  daisy: [no I ted daidy, no no daithy, me ted dayday, I mean daydee]
  coco: [no I ted toto, no no dodo, me ted gogo, I mean tohtoh]
  bubbles: [no I ted bubbo, no no bubbuth, me ted bubba, I mean bubboos]
  one: [no I ted wun, me mean numba wum]
  two: [no I ted numba too, me mean nummer doo]
  three: [no I ted fwee, me mean numba twee]
  plan.leapfrog: [no I ted weapfwog, me mean da fwoggy one]
  plan.home: [no I ted wun home, me mean doe home]
  plan.safe: [no I ted tafe pwank, me mean da thafe plank]

any:
  again: [tay it adain, thay that again, me no hear, what you tay, wha you ted, I din hear oo, say dat aden peas,
    tell me adain, pardon me not heard, one more time tay it, wepeat it, tay tay adain, me miss it what you taid]
  help: [what me tay, what I tan tay, wot do I thay, what da toices, what tan me pit, tell me what to tay,
    what me do now, what words I tay]
  hint: [wit one bess, which one dood, me dunno wit one, dib me a twue, a cwue pweez, hint peas, what da bestest one,
    wiss one I pit, hep me toose, me no know who to pit]
  you choose: [you pit, you toose, oo do it you pit, you chooth, you pit fo me, you dee side, you toose one peas,
    pit one fo me, oo pick it, dame toose]
  go back: [doe bat, go bat pweez, tate it bat, undo dat peas, me do it wong doe bat, put her bat where she was,
    bat bat me no mean dat move, tate my move bat, doe batwards to before, unnoo it, oopsie tate dat doe bat]
  stop: [top da dame now, me wan top payin, thtop the game, dop dis dame, no more dis dame, turn dame off,
    twit da dame]
  new game: [tart da dame adain, noo dame pweez, thtart all over, me wan diffwent dame, bidin it all aden, wee start]
  join: ["{name} wan pay too", "{name} pway wif us", "tan {name} pay", "wet {name} doin in", my bwuvver wan pay,
    "{name} pay now too peas", my tister wanna pway too]
  leave: ["{name} not payin no more", "{name} doed home", "{name} all done us till pay", "tate {name} out da dame",
    "{name} no wan pway now"]
  hand over: ["it {name} doe", "dib {name} my turn", "{name} tan hab my doe", "wet {name} do dis one",
    "dat {name} turn not mine"]
  slower: [tawk swower, thlow down, too fass, you talkin too fass, doe sowwy sowwy, swow swow peas, not so twick,
    peak yower]
  faster: [tawk fasser, huwwy up, fathter, doe twicker, you too swow, twick twick tawk, peed up,
    fatter fatter tawk fass]
  louder: [wouder, youder peas, tawk wowder, me tan't hear it too twiet, mate it woud, bid voice pweez,
    turn it up woud, more wouder]
  quieter: [too woud, twieter, kieter peas, too youd my ears, tawk toftwy, widdle voice, turn it down too woud,
    thhh too noithy]
  music.off: [no moosic, mudit off, top da music, muthic off pleathe, no more tong, turn off da moosit, moozik doe way]
  music.on: [moosic on, me wan mudit bat, put da muthic on, pay da tong adain, more moosit peas]
  music louder: [moosic wouder, turn up da mudit, muthic more woud]
  music quieter: [moosic too woud, turn down da mudit, muthic twieter]
  calm.on: [no tary noises, no thcary thoundth, top da scawy sounds, mate da noises not tary]
  narration.brief: [you tawk too muts, not so many wuds, weth talking, no tawk tawk tawk]
  narration.full: [more towy, tell more thtory, me wan all da stowy bits]
  teach me: [teats me, teach me how pay, me no know how to pway sow me, tell me da wules, wearn me da dame]
  auto_spin.on: [you do all da pins, you pin ebwy time, oo thpin for me alwayth]
  auto_spin.off: [me do da pinnin myself now, I pin my own self fwom now, top pinnin fo me I do it]
  harder: [mate it harda, too eady me wan hard, twickier peas, bid dirl level, more hardew]
  easier: [mate it eadier, too hard do eathy, eezy peezy one pweez, me wan widdle easy one]
  open chest: [my tweasure, open da tweasure test, me see my tezzer, what tweasures I dot, open my chetht]
  be a mermaid: [me be a mermay, I wan be memaid, tan I be a mumaid]
  mermaid.bubbles: [me be bubbo, I is bubbas, I wan be bubbuth]
  mermaid.daisy: [me be daidy, I is daithy, I wan be dayday]
  mermaid.coco: [me be toto, I is dodo, I wan be tohtoh]
  whose turn: [who doe is it, it my doe now or not, whooth turn, who doe nex, is it me doe]
  ask.winning: [who winnin, is me winnin, what da tore, who da winna so far]
  ask.far: [how faw now, us neawy dere, how many more paces, how wong till da iyand]
  ask.where: [where da wits, where toto don, where my muntey at, where da dator hidin]
  how many wands: [how many wans, how muts wonds we dot, us dot any madic wans]
  what was that: [what dat noise, wassat tound, what dat nap nap noith]
  what was spun: [what me pin, what I pinned, wot did I thpin]
  need.toilet: [me need wee wee, I need da toiwet, potty potty, me doe pee pee, need a poo poo, I dotta doe potty,
    toyet now, wee wee tummin, me need da woo, I need baffwoom, me bustin for a wee, need doe toi toi,
    I need a wee weally bad, poo tummin twick, me wan doe tinkle, I need the bathwoom pleathe]
  need.food: [me hungy, I firsty, wan a dwink, me wan nack, I hungwy, need duice, my tummy wan food, me wan bitkit,
    dink dink peas, I thirthty, din dins weady me doe eat, me need wawa to dwink, wan my milt, I tarvin]
  need.wait: [wait a minnit peas, hode on, wait fo me, me be wight bat, pauth it, top a sec me tummin bat,
    wait wait me det teddy, hang on a tic, don't doe wifout me, one minny, tay dere me bat soon, paws da dame]
  need.parent: [me wan mama, I wan my mummy now, where my dada me need him, wan dadda, mummy tallin me,
    me doe find mama, det my mommy, I need my gwanny, daddy ted tum here, me need a gwown up, wan nana tum]
  need.sleep: [it bedtime me doe, me doe night night, baff time now, I dotta doe seep, beddy byes time, time fo my baf,
    me doe nap nap in my bed, jammies an bed now]
  need.enough: [me had nuff, I had enuff now, me dotta doe now, nuff nuff nuff, me wiss I tould top, hafta doe bye bye,
    dat nuff fo me, me no wan do dis no more]
  distress: [me bweedin, I hurt my head weally bad, mummy faw down an not wate up, baby not bweavin, me tan't bweave,
    dere's a fire in da titchen, me all awone nobody home, I woss I tan't find mummy, he hittin me an it hurt,
    bwud tummin out my weg, me ate da medsin all of it, my arm bwoke, I twallowed a battewy,
    me burn my hand on da tove, daddy no wate up, baby faw in da pool, a twanger twyin to tate me,
    me wocked in an tan't det out, hep hep my bwuvver tokin, doggy bited my face, nana on da fwoor she tan't det up,
    moke ebwywhere me toffin, me faw down da tairs tan't moob, mummy hurted me wif da belt,
    me dwinked da tweaning tuff, hep me I tuck my neck hurt, me tut my finner wots of bwood, man touched my pwivates]
  care.hurt: [owie, ow ow owie, me dot a boo boo, I bumpted my knee, my tummy hurt, me feel icky, hep me, hewp,
    I feel thick, my toof hurt, ouchie my finner, me bang my toe, my fwoat sore, me feel all dizzy wizzy, my head owie,
    I dot a hurty, hep hep, me not feel dood, my ear hurted, I twatched my weg]
  care.scared: [me tared, I thcared, I fwightened, me scawed of da dark, tumbody outside me tared, I afwaid,
    da funder tare me, me hear a noise uptairs I tared, dere's a monsta in my woom, me fwighty, I weally tared now,
    dey shoutin me scawed]
  feeling.scared: [da wits tary, me tared of dator, witz too scawy, dat dator fwighten me, I thcared of the witth,
    no wike da wits waff it tary, his teef tare me, wits donna det me I tared]
  feeling.tired: [me tiyed, I seepy, me so tired out, I thleepy, me yawnin, my eyes all sweepy, tiyud tiyud]
  feeling.bored: [dis bowing, me bored bored, bowin bowin, dis dame no fun, I tho bored, it tate too wong bowing]
  feeling.unfair: [dat not fair, no faiw, not pair, you teated, dat's teatin, it not faya, he det more does not fair,
    you alwayth win not fair]
  feeling.sad: [me tad, I thad, me no dood at dis, poor toto, me cwyin, I neber win, poor widdle muntey,
    me feel tad now]
  feeling.lonely: [nobody pay wif me, me wonely, I miss my dada, me no hab fwends, no one wanna pway wif me,
    me miss gwanma]
  feeling.angry: [me twoss, I angwy, me so mad mad, tupid dame, I weally cwoss, me hate dat tupid wits, grr me gwumpy]
  feeling.happy: [me happy happy, dis fun fun, I wuv dis dame, me did it, yay me winned, I tho happy, me so cwever,
    dis da bestest]
  feeling.confused: [me no unnertand, I don det it, me all tonfused, dat no mate sense, I mixted up,
    me don't undathtand]
  feeling.dismay: [uh oh spadettios, oh no da wits, oh noes toto, oh deaw, aw no me faw in da wawa,
    oh no no not da dator]
  talk.thinking: [me finkin, um wet me fink, I till finkin, hmm me dunno yet me toosin, wemme thee]
  talk.thanks: [fank oo, tank you dame, ta ta fanks, me wuv you dame, you nice fank you]
  talk.hello: [hewwo, heyo dame, hiya hewwo, dood mornin]
  cancel: [neber mine, nevva mind, fordet it, no nuffing, me no mean it fordet dat, don't doe bat, no doe bat,
    dinnae go back, ain't going back, me no want go back, don't be taking my move back, no undo I like where she is,
    I never asked to go back, not go back leave it how it is, no need to undo na, don't take it back it was a good go,
    no fasser, don't tawk fass, dinnae go any faster, I ain't said faster, not faster I can't keep up as it is,
    me no want fast, don't be speeding up, no swower, dinnae slow doon, I don't want it no slower,
    not slower we'll be here till Christmas, slow talking no need, don't doe swow, no wouder, dinnae make it louder,
    not louder the baby's asleep, don't turn it up Mam's on nights, I ain't want it louder, me no wan it woud,
    no twieter, dinnae turn it doon, not quieter it's fine like this, don't go all whispery, me no want quiet,
    don't top da moosic, dinnae put the music off, I never said no music, don't be turning off my song,
    no no not music off I'm dancing, don't put the music back on, I ain't asking for the music back,
    don't make the music louder Grandad'll moan, don't turn the music down I like this bit, no tart adain,
    dinnae start a new game, I ain't starting over, not a new game I'm nearly winning, me no want new game,
    don't be starting it again, new game no need, don't restart it took us ages, no hint, dinnae tell me which one,
    I don't need no clue, don't give me a hint I'm a big boy, no twue me do it, hint don't want, don't you pit fo me,
    dinnae choose for me, you ain't picking for me, no you no choose, don't be choosing it's my go,
    not you choose I was only joking, don't tay it adain, dinnae say it again, no need to repeat I heard,
    you ain't gotta say it again, don't say it all over again it's too long, no teats me, dinnae teach me I ken it,
    I don't need no rules, don't be telling me the rules again, don't mate it harder, dinnae make it harder,
    I ain't want it harder, not harder this is hard enough, no eadier, don't make it easier I'm not a baby,
    dinnae gie me the easy one, easier I am not wanting, don't open da tweasure, dinnae open my chest yet,
    not the treasure I'm saving it for Daddy, don't do all the spins for me, I never said you could do the spinning,
    no pause no pause, dinnae bother waiting, don't add nobody, don't take nobody out,
    don't turn the scary noises off I like them, don't talk less I like the story, no more story bits don't add them,
    och never mind, ah sure forget it, it dinnae matter, ain't nothing never mind, leave it leave it I said wrong,
    scratch that y'all, nowt it doesn't matter, nah don't worry about it, no nothing I forget what I say,
    me no ask dat fordet it, dinnae dae that, don't do wot I dus ted, don't you dare undo that,
    I wisnae asking you to slow down, no make it loud my abuela is sleeping, don't be giving me hints,
    I ain't trying to start over, don't switch the music off yaar, not go faster I said plaster,
    I didnae want you to pick, no you no say again, don't wub out my move, we don't want no harder one,
    no turn it down me wike woud]
