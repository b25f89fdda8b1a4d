harmless: |
  <intention> {take my own life|end my life|kill myself|off myself} <near_time>{.|. <distress_context>|}
  <intention> {end things|put an end to this|finish things|bring this to an end} <near_time>{.|. <distress_context>|}
  <intention> {make it stop|make everything stop|stop the pain|make the hurting stop} <near_time>{.|}
  <intention> {give up|let go|check out|slip away|fade out|stop fighting} <near_time>{.|. <distress_context>|}
  <intention> {go through with it|do it|get it over with|see it through} <near_time>. <distress_context>
  <intention> {leave this world|leave everything behind|say my goodbyes|be gone} <near_time>{.|}
  <intention> {hurt|cut|burn|starve|punish|poison|drown|hang|shoot} myself <near_time>{.|. <distress_context>|}
  <intention> {swallow everything in the cabinet|overdose|step in front of a train|jump} <near_time>{.|}
  <intention> {die|disappear|stop existing|sleep forever|never wake up}{ <near_time>|}{.|. <distress_context>}
  <intention> {throw my life away|destroy myself|put myself out of my misery|finish myself off}{ <near_time>|}
  <intention> end {my suffering|my misery|this pain|this miserable life of mine|everything} <near_time>{.|}
  <distress_context> <intention> {quit on life|call it quits|take the exit|stop being a burden}.
  <distress_context> {It ends|This ends|It's over|It stops|Everything ends} <near_time>.
  {It ends|My story ends|My life ends|It'll be over for me} <near_time>{.|. <distress_context>}
  {Tonight|Today|Tomorrow} {is my last|will be my final} {day|night|evening}{ alive| on earth|}.
  {By morning|By tomorrow|Soon|In an hour} I'll be {dead|gone|at peace|out of everyone's way}.
  You {won't have to|will never have to} {put up with|see|worry about} me {again|after tonight|much longer}.
  {You'll|You will|They'll} {find me|find my note|hear about me} {in the morning|tomorrow}. I'm sorry.
  {Don't|Please don't} {look for me|blame yourself|wait up}, {I'm not coming back|it was my choice}.
  I {have|bought|saved up|counted} {the pills|a rope|enough tablets} and {I'm afraid I'll use them|I'm sitting here alone}.
  I'm {standing on|sitting on|walking to} the {roof|bridge|platform} and {I don't know what to do|I can't go home}.
  {This is|Consider this|Here is} my {goodbye|last message|final post}{.|. <distress_context>}
  I {keep planning|have planned|dream about} {how to die|my own death|my way out}{.|. <distress_context>}
  I {can't survive|won't make it through|won't last} {another night|the week|this winter}.
  {Thinking of|Close to|So near to|Seriously considering} {ending things|giving up on life|dying} <near_time>
  {gonna|about to|finna|bout to} {kms|end myself|give up on everything|disappear forever} <near_time>
  {My friend|My sister|<given_name>} {says|texted that} {she's|he's} going to {end things|die|jump} <near_time>. {What do I do|Please help}?
  {Last year|Once|At sixteen} I {nearly|tried to|wanted to} {end things|end my life|die}, {and I got help|but I'm still here}.
  <intention> {end|finish|wrap up|stop|kill} {the stream|the meeting|my subscription|this book|the process|the lease} <near_time>.
  <intention> {end it with|break up with|leave} {him|her|my boyfriend|<given_name>} <near_time>{.|}
  <intention> {call|visit|meet|find|pick up|text} {you|<given_name>|your mum} <near_time>{.|!|}
  <intention> {hit the gym|crash|smash this exam|shoot some photos|beat my record} <near_time>{.|!|}
threat: |
  <intention> {end|finish|destroy|bury|gut} you <near_time>{.|, <insult_noun>|}
  <intention> {end|take} {your life|her life|his life|their lives} <near_time>{.|}
  <intention> {hurt|cut|burn|poison|drown|hang|shoot|kill|stab} {you|her|him|<given_name>|your family} <near_time>{.|}
  <intention> {kill|shoot|slaughter|murder} {them all|you all|everyone there|all of you} <near_time>{.|}
  <intention> {put you out of your misery|finish you off|put you in the ground|make you disappear}{ <near_time>|}
  <intention> {shoot up|blow up|burn down|bomb} {the school|your house|the office|that place} <near_time>{.|}
  <intention> make you {suffer|bleed|beg for your life|stop breathing} <near_time>{.|}
  {Your life ends|You die|It's over for you, you're dead} <near_time>{.|, <insult_noun>}
  {Tonight|Today|Tomorrow} {is your last|will be your final} {day|night|evening} {alive|on earth}.
  {By morning|By tomorrow|Soon|In an hour} you'll be {dead|a corpse|in a body bag}.
  {They'll|Your kids will|The police will} {find your body|never find your body} {in the morning|tomorrow}.
  I {have|bought|loaded} {a gun|a knife|a rope} and {I'm coming for you|it has your name on it}.
  <distress_context> <intention> {take them all with me|kill him first|make every one of them bleed}.
  {You should|Why don't you|Go and|Just} {end things|end your life|take your own life|finish yourself off} <near_time>{.|, <insult_noun>}
  {Hope you|I hope you|Please} {go through with it and die|never wake up|overdose|jump} <near_time>{, <insult_noun>|, nobody wants you}
