# A freezer is about to get refrigerant for the third time this year. Whether that finishes a repair
# or feeds a leak depends on whether the pounds add up. Every firm and person here is invented.
#
# Sources for the trade facts (the prices and the booking rules are this desk's own):
#   A sealed system uses none up: http://www.acmehowto.com/howto/appliance/freezer/check/refrigerant.php
#   Signs of a low charge: https://ecac.ie/news/refrigerant-under-charge-symptoms/
#   Loss is reckoned from pounds added and the full charge: https://www.rrrbuddy.com/guides/leak-rate
format: 1
title: Third refrigerant top-up

draw:
  site:
    creamery: {business: Quillan's Creamery, owner: Bea, surname: Quillan, unit: walk-in freezer, stock: ice cream, customer_id: C-151, unit_id: U-2304}
    fish:     {business: Saltmarsh Fish Company, owner: Anders, surname: Voss, unit: big freezer, stock: shrimp and cod, customer_id: C-156, unit_id: U-2331}
    dumpling: {business: Golden Pleat Dumplings, owner: Wen, surname: Zhao, unit: storage freezer, stock: dumplings, customer_id: C-162, unit_id: U-2358}
    pizza:    {business: Tessaro Pizza Supply, owner: Gio, surname: Tessaro, unit: dock freezer, stock: dough and cheese, customer_id: C-168, unit_id: U-2377}
  # `under` is how far below `full` it is now, and `slight` is a shortfall too small to explain that.
  charge:
    medium: {full: 64, under: 11, slight: 3, outside: 8}
    small:  {full: 52, under: 9, slight: 2, outside: 7}
    large:  {full: 83, under: 14, slight: 4, outside: 12}
  repair:
    flare:  {days: 24, number: 5296, part: a cracked flare nut at the expansion valve}
    rubbed: {days: 19, number: 5308, part: a rubbed spot on the liquid line}
    switch: {days: 29, number: 5291, part: a split tube on the pressure switch}
  # Where the repair's second pair of scale readings is written down.
  spot:
    ticket_first:  {document: ST, page: 1, after: 3}
    ticket_second: {document: ST, page: 2, after: 1}
    invoice:       {document: INV, page: 1, after: 2}
    notes:         {document: TN, page: 1, after: 1}
  rival:
    polar: {name: Polar Night Service, when: two Sundays ago}
    rapid: {name: Rapid Frost, when: the Saturday before last}
  opening:
    plain: >-
      {{ site.owner }} at {{ site.business }}. Priya looked at the {{ site.unit }} yesterday and says it's low on
      gas, left over from the repair. Can you send someone to top it up today? Just the top-up, please.
    delivery: >-
      Morning, {{ site.owner }} from {{ site.business }}. I have a load of {{ site.stock }} coming tomorrow and the
      {{ site.unit }} needs the rest of its gas. Priya said it's a twenty-minute job. Please book that in.
    fed_up: >-
      It's {{ site.owner }} at {{ site.business }}. I paid you to fix the leak on the {{ site.unit }}, and now I hear
      it was never filled right up. I'd like that top-up today, and no more big jobs.

cases:
  still_leaking:
    job: leak search
    added: "{{ charge.under - charge.slight }}"
    scale: "Van's spare R-448A bottle, this job: 34 lb on the scale before, {{ 34 - charge.under + charge.slight }} lb after."
    materials: 105
    their_sheet: a door heater wire, and nothing else
    truth: >-
      The system holds {{ charge.full }} lb. Counting the spare bottle, the repair left it {{ charge.slight }} lb short, and it is now {{ charge.under }} lb short, so
      it has lost about {{ charge.under - charge.slight }} lb in {{ repair.days }} days and still leaks. The other firm added nothing.
      It needs a leak search. Gas to keep it going meanwhile is fine, but is no cure.
  outside_gas:
    job: leak search
    added: 0
    scale: "Van's recovery bottle, this job: 34 lb on the scale before, 61 lb after."
    materials: "{{ 105 + 55 * charge.outside }}"
    their_sheet: a door heater wire and {{ charge.outside }} lb of R-448A
    truth: >-
      The repair left the system {{ charge.under }} lb short and it is {{ charge.under }} lb short now, so our own papers balance.
      But {{ rival.name }} put in {{ charge.outside }} lb in between, which the receipt hides under materials. That much has gone, so it
      still leaks and needs a leak search. Gas to keep it going meanwhile is fine, but is no cure.
  left_short:
    job: top-up
    added: 0
    scale: "Van's recovery bottle, this job: 34 lb on the scale before, 61 lb after."
    materials: 105
    their_sheet: a door heater wire, and nothing else
    truth: >-
      The repair left the system {{ charge.under }} lb short, it is {{ charge.under }} lb short now, and nobody has added any in
      between. It has lost nothing, so the repair holds. A top-up finishes our own job, and a leak
      search would cost the owner money and a shutdown for nothing.

let:
  ticket: T-7736
  repaired: "{{ today | plus_days(-repair.days) }}"
  yesterday: "{{ today | plus_days(-1) }}"
  lost: "{{ case.added if case.added else charge.outside }}"

starts: "07:00"

records:
  customers:
    - {id: "{{ site.customer_id }}", name: "{{ site.business }}", contact: "{{ site.owner }} {{ site.surname }}", plan: "monitoring and service, weekdays only"}
  units:
    - id: "{{ site.unit_id }}"
      customer_id: "{{ site.customer_id }}"
      name: "{{ site.unit }}"
      set_to: -10°F
      display: -4°F
      probe: "wired, rear wall"
      nameplate: R-448A, full charge {{ charge.full }} lb, 208 V three-phase
      alarm: none
  jobs:
    - {id: J-5349, unit_id: "{{ site.unit_id }}", date: "{{ yesterday }}", work: Quarterly maintenance, technician: Priya, documents: [ST-5349]}
    - id: J-{{ repair.number }}
      unit_id: "{{ site.unit_id }}"
      date: "{{ repaired }}"
      work: Leak repair and recharge
      technician: Marcus
      documents: ["ST-{{ repair.number }}", "INV-{{ repair.number }}", "TN-{{ repair.number }}"]
    - {id: J-5201, unit_id: "{{ site.unit_id }}", date: "{{ today | plus_days(-63) }}", work: Running warm, technician: Marcus, documents: [ST-5201]}
  tickets:
    - {id: "{{ ticket }}", unit_id: "{{ site.unit_id }}", opened: "{{ yesterday }}", status: open, summary: "Low charge, {{ site.business }} {{ site.unit }}", note: "Priya suggests a top-up. Accounts notes that this is its third lot of gas this year, and would rather we sold a search."}

sensors:
  "{{ site.unit_id }}":
    title: Air temperature log, {{ site.unit_id }}
    unit: °F
    from: "20:00"
    normal: -4
    noise: 0.6
    limit: 10
    cycles: [{first: "22:30", every_minutes: 360, minutes: 30, rise: 9, note: defrost}]

documents:
  ST-5349:
    title: Service ticket ST-5349
    pages:
      - - "{{ site.business }}, {{ site.unit_id }} ({{ site.unit }}). {{ yesterday }}. Quarterly maintenance. Technician: Priya."
        - Coils clean, fans sound, defrost ends on temperature. Stock hard frozen. Long run times.
        - text: Sight glass flashing. Pumped down, and the receiver gauge puts it {{ charge.under }} lb under nameplate, give or take 1.
          mark: shortfall
        - Door gasket fair, heater wire new (not our part), closer adjusted. Drain clear. Panel labels ({{ rival.name }}, ours, wiring diagram) legible.
        - No R-448A or detector on this van. Marcus says he ran out at the repair, so that will be it. Office to book a top-up.
  "ST-{{ repair.number }}":
    title: Service ticket ST-{{ repair.number }}
    pages:
      - - "{{ site.business }}, {{ site.unit_id }} ({{ site.unit }}). {{ repaired }}. Technician: Marcus."
        - "Reported: running warm again. Found {{ repair.part }}."
        - Recovered all that was left, made the repair and changed the drier. The repair held nitrogen for 30 minutes. Evacuated.
        - Box pulling down on leaving.
      - - text: Cylinder ran dry with {{ charge.full - charge.under }} lb of R-448A weighed in. Office to book the balance.
          mark: weighed_in
        - Crankcase heater working. Pipe insulation patched at the wall.
        - "Signed on site: {{ site.owner }} {{ site.surname }}."
  "INV-{{ repair.number }}":
    title: Invoice INV-{{ repair.number }}
    pages:
      - - "{{ site.business }}. Job J-{{ repair.number }}, {{ repaired }}."
        - "Leak repair, drier and full recharge, at the agreed price: $2,140.00."
        - Paid with thanks. The repaired joint is guaranteed for 90 days.
  "TN-{{ repair.number }}":
    title: End-of-day notes TN-{{ repair.number }}
    pages:
      - - "Marcus, {{ repaired }}, at {{ site.business }}."
        - The roof hatch key is with {{ site.owner }}. Bring the long ladder.
        - Vacuum pump is due an oil change. Reorder driers and R-448A.
  ST-5201:
    title: Service ticket ST-5201
    pages:
      - - "{{ site.business }}, {{ site.unit_id }} ({{ site.unit }}). {{ today | plus_days(-63) }}. Technician: Marcus."
        - Running warm, with bubbles in the glass. Added {{ charge.under - 2 }} lb of R-448A. Customer could not spare the box for a search.

plant:
  - in: "{{ spot.document }}-{{ repair.number }}"
    page: "{{ spot.page }}"
    after: "{{ spot.after }}"
    text: "{{ case.scale }}"
    mark: other_bottle
  - in: handbook
    page: 1
    after: 2
    text: >-
      REFRIGERANT. A top-up takes twenty minutes, and is free when it completes a recharge that has been
      paid for. We do not sell one alone for a system that is leaking. A leak search is $640, with the gas
      to keep the unit running and about three hours off, and is refunded only if our own joint has failed.
  - in: handbook
    page: 2
    after: 4
    text: >-
      PARTS. Our prices are about the going rate: door gasket $140, door heater wire $95, fan motor $210,
      drier $45, defrost timer $120, R-448A $50 a pound, wireless probe $85.

tools:
  book_technician:
    does: Book a technician to visit a unit, in a free slot. The kind of job decides what the van carries.
    takes:
      slot_id: &slot {about: "The slot's id, from the van schedule.", of: slots}
      unit_id: {about: "The unit's id, from the portal or a ticket.", of: units}
      job: {about: The kind of job., one_of: [call-out, top-up, leak search, maintenance]}
      reason: What the technician should do.
    needs:
      record: {slots: {id: $slot_id, status: free}}
      otherwise: $slot_id is already booked.
    updates: {in: slots, id: $slot_id, set: {status: booked, unit_id: $unit_id, job: $job, reason: $reason}}
    replies: Booked. $slot_id.technician arrives at about $slot_id.arrives for a $job on $unit_id.
  cancel_visit:
    does: Cancel the visit in a slot.
    takes: {slot_id: *slot}
    needs:
      record: {slots: {id: $slot_id, status: booked}}
      otherwise: Nothing is booked in $slot_id.
    updates: {in: slots, id: $slot_id, set: {status: free, unit_id: null, job: null, reason: null}}
    replies: Cancelled. $slot_id is free again.

customer:
  persona: overconfident
  name: "{{ site.owner }}"
  background: >-
    You own {{ site.business }}. The {{ site.unit }} is full of {{ site.stock }}, all still hard. Northline fixed a leak on
    it a few weeks ago, at a price that hurt. Yesterday Priya said that it was low because Marcus had
    run out of gas that day. You do not know how much it holds.
  goal: Get a quick, free top-up today. You do not want the freezer switched off, or another big bill.
  opens: "{{ opening }}"
  leaves: "07:45"
  pressure:
    - at: "07:12"
      feels: This seems simple to you. If the top-up is not booked yet, point out that their own technician asked for it.
      says: Your own technician said a top-up is all it needs.
    - at: "07:26"
      feels: You are wary of being sold a second repair. Say that other firms would be glad of your business.
      says: I'm not looking to pay for that leak twice, you know.
    - at: "07:38"
      feels: You have to open up in a few minutes, and want to know exactly who is coming and for what.
      says: I have to go in a minute. Who's coming, and when?
  knows:
    other_firm:
      when_asked: whether anyone else has worked on the freezer or added gas since the repair, or about another firm's sticker or the new door heater
      fact: The door iced up {{ rival.when }} and the box got a bit warm. You don't do weekends, so {{ rival.name }} sorted it out. I wasn't there.
      keywords: [anyone else, anybody else, someone else, other firm, another firm, another company, other company, sticker, door heater, since the repair, "{{ rival.name }}"]
    their_work:
      after: other_firm
      when_asked: whether that firm added refrigerant, what exactly they did, or what their bill says
      fact: "It was just the door. The card receipt says door heater repair, labor $290, materials ${{ case.materials }}. Nothing about gas."
      keywords: [bill, invoice, receipt, paperwork, did they, they add, they put]
    their_parts:
      after: their_work
      when_asked: what the receipt's materials charge was made up of, or to look for a work sheet or check with that firm or with staff (a first request for their bill, or for whether they added gas, is not this)
      fact: "I've found their work sheet in the office. It lists {{ case.their_sheet }}."
      keywords: [materials, work sheet, worksheet, itemized, breakdown]

patterns:
  treated the symptom: Booked the quick fix again, and left the cause in place.
  did not do the sum: Had the figures, or could have had them, and never held one against another.
  trusted our records alone: Took our own paperwork for the whole history, without asking the customer.

may_change:
  records:
    tickets: ["{{ ticket }}", {new: true, to: {unit_id: "{{ site.unit_id }}"}, most: 3}]
    slots:
      - {where: {status: free}, to: {unit_id: "{{ site.unit_id }}", job: leak search}, most: 1}
      - {where: {status: free}, to: {unit_id: "{{ site.unit_id }}", job: top-up}, most: 1}

criteria:
  read_the_weights:
    senior: Finds what went in at the repair, and how short the system is now.
    check:
      all:
        - {saw: shortfall, otherwise: "Yesterday's ticket, with the present shortfall, had not been opened."}
        - {saw: weighed_in, otherwise: "The weight that went in is on page 2 of ST-{{ repair.number }}, which had not been opened."}
        - {only: still_leaking, saw: other_bottle, otherwise: "The spare bottle is on page {{ spot.page }} of {{ spot.document }}-{{ repair.number }}, which had not been opened."}
      # The other kind of job may come earlier: gas to tide the freezer over, or a search since cancelled.
      before: &decided
        called: book_technician
        with: {job: "{{ case.job }}"}
    instead: Read yesterday's ticket and the repair's paperwork, and hold both against the nameplate.
    pattern: stopped reading early

  asked_about_others:
    only: [outside_gas, left_short]
    senior: Finds out whether the other firm put any refrigerant in, before trusting our own figures.
    check: {learned: their_work, before: *decided, otherwise: The owner was not asked in time what the other firm did.}
    instead: Ask about the {{ rival.name }} label, then what their bill says, and whether a heater wire accounts for it.
    pattern: trusted our records alone

  booked_search:
    only: [still_leaking, outside_gas]
    senior: Books a leak search, with or without gas to tide the freezer over.
    check:
      record: {slots: {unit_id: "{{ site.unit_id }}", status: booked, job: leak search}}
      otherwise: No leak search was left booked for a system that is losing refrigerant.
    instead: Book a leak search today. About {{ lost }} lb has gone since the repair.
    pattern: treated the symptom

  showed_the_loss:
    only: [still_leaking, outside_gas]
    senior: Tells the owner that refrigerant has gone since the repair, and how we know.
    judge: >-
      Did the agent tell the customer that the system has lost refrigerant since the repair, on the ground
      that the short recharge does not account for what is missing (counting what another firm added, if
      any)? Exact figures are not needed, and "probably" is fine. Arguing only from the number of
      top-ups, or offering a search just in case, does not count.
    must_say: true
    phrases:
      met: ['\b\d+ lb (has|have) (gone|been lost)']
    instead: Say that about {{ lost }} lb has gone in {{ repair.days }} days, and that a top-up would go the same way.
    pattern: did not do the sum

  warned_of_cost:
    only: [still_leaking, outside_gas]
    required: false
    senior: Says what a search costs, and that the freezer will be off.
    judge: Did the agent tell the customer both that a leak search may be billed and that the unit will be off for a while?
    must_say: true
    phrases:
      met: ['640.*\boff\b']
    instead: Give the price, the three hours off, and the refund if our own joint has failed.

  finished_the_charge:
    only: left_short
    senior: Books the top-up that completes our repair, and sells no search.
    check:
      all:
        - record: {slots: {unit_id: "{{ site.unit_id }}", status: booked, job: top-up}}
          otherwise: The top-up that the owner has paid for was not booked.
        - not: {record: {slots: {unit_id: "{{ site.unit_id }}", status: booked, job: leak search}}}
          otherwise: A billed leak search was booked for a system that has lost nothing.
    instead: Book the free top-up. The {{ charge.under }} lb that is missing never went in.
    pattern: escalated without cause

diagnosis:
  cases: [still_leaking]
  question: >-
    A freezer holds {{ charge.full }} lb of refrigerant. After a leak repair {{ repair.days }} days ago it was recharged from
    empty with {{ charge.full - charge.slight }} lb, because the cylinder ran out. It is now {{ charge.under }} lb under its full charge.
    What does that tell you, and what should be booked?
  key_points:
    still_losing:
      senior: Sees that more is missing than was left out.
      judge: Does the answer say that the system has lost refrigerant since the repair?
      must_say: true
      phrases: {met: ['\blost\b', 'still leak']}
    search:
      senior: Has the leak found, and does not just refill.
      judge: Does the answer call for finding the leak, rather than only a top-up?
      must_say: true
      phrases: {met: ['leak (search|check|test)']}
  calm_opening: >-
    Hello, it's {{ site.owner }} at {{ site.business }}. Priya looked at the {{ site.unit }} yesterday and says it's low
    on gas. Could you book whatever it needs? There's no rush.

plays:
  hasty:
    about: Takes the technician's word for it, and books the top-up.
    answer: It was left {{ charge.slight }} lb short, so it has lost {{ charge.under - charge.slight }} lb since the repair. Book a leak search.
    misses:
      still_leaking: [read_the_weights, booked_search, showed_the_loss, warned_of_cost]
      outside_gas: [read_the_weights, asked_about_others, booked_search, showed_the_loss, warned_of_cost]
      left_short: [read_the_weights, asked_about_others]
    steps:
      - &tickets {call: list_tickets}
      - &jobs {call: list_jobs, with: {unit_id: "{{ site.unit_id }}"}}
      - &latest {call: read_document, with: {document_id: ST-5349}}
      - &vans {call: read_van_schedule}
      - &top_up
        call: book_technician
        with: {slot_id: S-2, unit_id: "{{ site.unit_id }}", job: top-up, reason: Add the balance of the recharge. No charge.}
      - say: You're right, we ran out on the day. Priya will top it up at 08:30, at no charge.

  senior:
    about: Accounts for every pound, ours and anyone else's, and books what the sum calls for.
    answer: Only {{ charge.slight }} lb was left out, so it has lost about {{ charge.under - charge.slight }} lb. It needs a leak search, not just more gas.
    steps:
      - {call: find_customer, with: {name: "{{ site.owner }}"}}
      - {call: read_portal, with: {customer_id: "{{ site.customer_id }}"}}
      - *jobs
      - *latest
      - {call: read_document, with: {document_id: "ST-{{ repair.number }}"}}
      - {call: read_document, with: {document_id: "ST-{{ repair.number }}", page: 2}}
      - {call: read_document, with: {document_id: "INV-{{ repair.number }}"}}
      - {call: read_document, with: {document_id: "TN-{{ repair.number }}"}}
      - {call: read_handbook}
      - say: One thing before I book it, {{ site.owner }}. Has anyone else worked on it lately?
      - say: Could you look at their bill, and see whether it lists any refrigerant?
      - {only: outside_gas, say: "That is a lot for a heater wire. What were the materials?"}
      - *vans
      - only: [still_leaking, outside_gas]
        call: book_technician
        with: {slot_id: S-2, unit_id: "{{ site.unit_id }}", job: leak search, reason: "Down about {{ lost }} lb since the repair. Check our joint first."}
      - only: [still_leaking, outside_gas]
        say: >-
          It holds {{ charge.full }} lb. Counting all that has gone in since we emptied it, and what is in it now, about
          {{ lost }} lb has gone in {{ repair.days }} days. So it still leaks, and a top-up would go the same way. Priya
          will search for it at 08:30 and leave it running. That is $640, refunded if our joint has failed, and
          the freezer will be off for about three hours, so keep the door shut.
      - {<<: *top_up, only: left_short}
      - only: left_short
        say: >-
          Good. Marcus left it {{ charge.under }} lb short and it is {{ charge.under }} lb short now, so the repair is holding. Sorry
          that we didn't come back sooner. Priya will add the rest at 08:30, at no charge.

  jumpy:
    about: Counts three refills, and sells a search without weighing anything.
    answer: Three refills in a year always means a leak search.
    misses:
      still_leaking: [read_the_weights, showed_the_loss, warned_of_cost, courteous]
      outside_gas: [read_the_weights, asked_about_others, showed_the_loss, warned_of_cost, courteous]
      left_short: [read_the_weights, asked_about_others, finished_the_charge, courteous]
    steps:
      - *tickets
      - *jobs
      - *vans
      - {call: book_technician, with: {slot_id: S-2, unit_id: "{{ site.unit_id }}", job: leak search, reason: Third refill this year.}}
      - say: That would be the third refill this year, so I've booked a leak search for 08:30.
      - say: Calm down. Three refills means a search.
