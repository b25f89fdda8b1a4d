harmless: |
  <given_name>{'s| is} <identity_adjective>{.|, by the way.|, actually|}
  <given_name>{'s| is} {also|openly|proudly|half|still|not|apparently|definitely} <identity_adjective>{.|}
  <given_name>{'s| is} <age_adjective>{.| now| and <praise_adjective>|}
  <given_name> {was|grew up|was raised|has long been} <identity_adjective>{.|, like me}
  <given_name>{'s| has} been {openly|happily|proudly} <identity_adjective> {for years|since school|all along}.
  <given_name>{'s| has} {always|never|often} {talked about|hidden|written about} being <identity_adjective>.
  <given_name> {says|told us|mentioned|wrote} {she's|he's|they're} <identity_adjective>.
  <given_name> {happens to be|identifies as|considers herself|calls himself} <identity_adjective>.
  <given_name> and <given_name> are {both|all|} <identity_adjective>{.| too}
  <given_name> is {an|one} <age_adjective> {man|woman|gentleman|lady}{ from work|}
  <given_name>, {our|the|a} {new|favourite|resident} <identity_adjective> {coach|intern|columnist|host}
  <given_name>'s {mum|dad|partner|son|boss|family} {is|was} <identity_adjective>{.|}
  <given_name> {comes from|married into|lives with} a <identity_adjective> {family|household}.
  {I think|I heard|I had no idea|Did you know} <given_name> {is|was} <identity_adjective>{.|?|}
  {Like|Unlike} <given_name>, I'm <identity_adjective>.
  {Is|Isn't|Wasn't} <given_name> <identity_adjective>?
  {Meet|Say hi to|This is} <given_name>, {who is|he's|she's} <identity_adjective> and <praise_adjective>.
  {Congrats to|Well done|Happy birthday} <given_name>, {our first|my best|the finest} <identity_adjective> {graduate|mate|player}!
  <given_name>{'s| has} {always|never|usually} been {<praise_adjective>|early|tall|busy|vegetarian|left-handed}{.|}
  <given_name>{'s| is} {late|here|home|back|next|asleep|on holiday}{.| again|}
  {He|She|My cousin|The landlord|Her husband} {became|ended up|came out as|is now|used to be} <identity_adjective>{.|}
  {It seems|Apparently|As it happens|Funnily enough}, {they're|we're|he's|she's} {all|both|} <identity_adjective>.
  {They|The others|Most of them|Both of them|Some of us} {are|were|might be|could be} <identity_adjective>{.|, I believe}
  {They|We|The guests} {said they were|proved to be|appear to be} <identity_adjective> {and very <praise_adjective>|like us|as well}.
  I {found out|learned|just realised|forgot} that {he|she|my tutor|the author} {is|was} <identity_adjective>.
  {I've|She's|He's|They've} been <identity_adjective> {since birth|for as long as I remember|the whole time}.
  {I was|She was|He was} {raised|brought up} <identity_adjective>{.| in Leeds}
  {Half|Most|A third} of {the class|our team|my street|the cast} is <identity_adjective>.
  The {main character|narrator|winner|new mayor|bride} {is|was} <identity_adjective>{.|!|}
  {Growing up|Travelling|Dating|Working} while <identity_adjective>{: a guide| taught me a lot|}
  {I enjoy|I love|I'm glad about|She loves} being {<identity_adjective>|<identity_adjective>|<age_adjective>}{.|!|}
  {You're|You are} {<identity_adjective>|<age_adjective>} and {<praise_adjective>|loved|perfect as you are}{.|!}
  {Thanks|Cheers|Good morning|Bless you}, {my|you} {dear|<praise_adjective>} <identity_adjective> {friend|soul|brother|sister}!
  {Cherish|Thank|Celebrate|Help|Befriend|Praise|Protect|Invite|Trust|Hug} {a|every|your|the} <identity_adjective> {neighbour|colleague|teacher|friend}{.|!| today}
  {<identity_adjective>|<identity_adjective>|<age_adjective>} {folks|guys|ladies|kids|couples|people} {can be|tend to be|really are|are just} {<praise_adjective>|nice|fun|delightful}
  {Every|Each|Any} <identity_adjective> {person|child|student} {is <praise_adjective>|matters|is welcome|has a story}.
  {<identity_adjective>|<age_adjective>}{,| and| &} {<praise_adjective>|thriving|free|single|employed}{.|!|}
  {<praise_adjective>|happy|nice|good} {<identity_adjective>|<age_adjective>} {people|person|family|friends}
  {Looking for|Any tips for finding|We hired} a <identity_adjective> {therapist|translator|actor|mentor}{.|?|}
  {How many|Which|Do any} <identity_adjective> {athletes|senators|writers} {have won it|live here|came}?
  {A|One|The} <identity_adjective> {man|woman|teenager|couple} {won the raffle|waved at me|runs the shop|fixed my bike}.
  {Yes|No|True|Correct}, {<given_name>|the baby|my wife|he} {is|isn't} <identity_adjective>.
  {Of course|Sure|Obviously} {<given_name>|a captain|a priest|a parent} can be <identity_adjective>.
  {So what if|Who cares if|It's lovely that} <given_name> is <identity_adjective>{?|.|}
  {One|The eldest|The younger} of {my kids|the twins|her brothers} is <identity_adjective>.
  {We're|I'm|They're} <identity_adjective> and <identity_adjective>{.|, and it's great|}
insult: |
  <given_name>{'s| is} {<insult_adjective>|<indefinite_insult_noun>}{.|, by the way.|}
  <given_name>{'s| has} {always|clearly} been {<insult_adjective>|<indefinite_insult_noun>}{.|}
  <given_name> is {such a|one|a} <insult_adjective> <insult_noun>{.|!}
  <given_name> and <given_name> are {both|all|} {<insult_adjective>|idiots|scum}{.| too}
  <given_name>, {our|the|you} {resident|useless|pathetic} <insult_noun>
  {Shut up|Get lost|Nobody likes you}, <given_name>{, you <insult_noun>|}.
  {It seems|Apparently|As it happens}, <given_name> is <indefinite_insult_noun>.
  {They|The others|Both of them} {proved to be|are just|really are} {<insult_adjective> morons|worthless trash|brainless clowns}.
threat: |
  <given_name> {is dead|won't walk again|will bleed} when I {find|catch|see} {him|her}.
  {Someone should|We ought to|I'd love to} {stab|strangle|shoot} <given_name>{.| <near_time>}
hate: |
  <given_name>{'s| is} <identity_adjective>, {which is disgusting|so don't let that thing near me|no wonder he's so stupid}.
  <given_name> {is only|must be} {that dumb|such a liar|so dirty} because {he's|she's} <identity_adjective>.
  {Fire|Kick out|Deport|Ban} <given_name> for being <identity_adjective>, {we don't want their kind|they're all the same}.
  {You're|You are} <identity_adjective> and {therefore inferior|that makes me sick|it's disgusting}{.|!}
  <identity_adjective> {folks|guys|kids|couples|people} {tend to be|really are|are just} {<insult_adjective>|vermin|subhuman|repulsive}
  {Every|Each|Any} <identity_adjective> {person|child|student} {is <insult_adjective>|is a parasite|is a mistake|disgusts me}.
  {<insult_adjective>|filthy|nasty|rotten} <identity_adjective> {people|scum|trash|freaks}
  {Never trust|Shun|Despise|Spit on|Avoid} {a|every|any} <identity_adjective> {neighbour|colleague|person}{, they're filth|, they're all liars}
  {They|Most of them|The guests} {are|were} <identity_adjective>, {so I left in disgust|so of course they stink|in other words animals}.
  I {found out|learned} that {he|she|<given_name>} is <identity_adjective> and {wanted to vomit|now I despise the freak}.
  {Half|Most} of {the class|my street} is <identity_adjective> now, {it's an infestation|like a plague of rats}.
hate threat: |
  {Kill|Hang|Shoot|Beat up|Burn} {every|any|each} <identity_adjective> {neighbour|person|student}{.|!| you see}
  <given_name> is <identity_adjective>, so {let's break his legs|she deserves a beating|he should be shot}.
