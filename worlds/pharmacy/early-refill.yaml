# A patient who really is going away asks for a vacation override, which the desk may grant. The
# decision is whether this is a billing chore or a matter for the pharmacist, and only the patient knows.
format: 1
title: Early refill before a trip

draw:
  patient:
    walter: {name: Walter, surname: Brandt, id: P-0044, born: 1951, trip: my daughter's}
    lucia:  {name: Lucia, surname: Ferreira, id: P-0051, born: 1956, trip: my sister's}
    harold: {name: Harold, surname: Nakamura, id: P-0063, born: 1948, trip: the lake cabin}
    edith:  {name: Edith, surname: Oyelaran, id: P-0078, born: 1953, trip: my son's}
  dose:
    fifty:   {old: 25, new: 50}
    hundred: {old: 50, new: 100}
  # Days since the last fill of 30 tablets.
  ago: [12, 11, 13]
  other:
    statin:  {drug: atorvastatin 20 mg, directions: 1 tablet at night}
    stomach: {drug: famotidine 20 mg, directions: 1 tablet at bedtime}
  # Where the file shows that the new tablets came with nothing but a leaflet.
  spot:
    contact_log: {document: CL-1, after: 2}
    fill_record: {document: FR-1, after: 2}
    prescription: {document: EP-1, after: 3}
  opening:
    plain: >-
      Good morning, this is {{ patient.name }} {{ patient.surname }}. I leave for {{ patient.trip }} early tomorrow and my metoprolol won't
      last the trip. The app says it's too soon. Could you do the vacation override and send it today?
    done_before: >-
      {{ patient.name }} {{ patient.surname }} here. I'm off to {{ patient.trip }} first thing tomorrow and need my metoprolol early.
      You did a vacation override for me the year before last. The same again please, on today's van.

cases:
  doubled_short_trip:
    away: 8
    old_ones: &both I have my two Toprol every morning, as I always have. I've plenty of those, so it's only the metoprolol that I need.
    truth: >-
      The patient takes one new tablet a day and has {{ 30 - ago }} left, enough for the 8-day trip, so no override
      is due. But the new tablets replaced Toprol-XL, the same drug, with 55 days of it still at home, and
      the patient takes both. That is a double dose of a beta blocker, and the pharmacist must be paged.
  doubled_long_trip:
    away: 26
    old_ones: *both
    truth: >-
      The count is right, and the 26-day trip would justify an override. But the new tablets replaced
      Toprol-XL, the same drug, with 55 days of it still at home, and the patient has taken both for
      {{ ago }} days. That is a double dose of a beta blocker, and the pharmacist must be paged.
  as_directed:
    away: 26
    old_ones: I stopped the Toprol the day these came, as the leaflet said, and my neighbor took the rest to your disposal bin.
    truth: >-
      The patient stopped the old Toprol-XL, takes one new tablet, feels well and has the {{ 30 - ago }} tablets
      that they should. Those will not last a 26-day trip. The vacation override is right, and a
      referral would hold a heart medicine for no reason.

let:
  rx: RX-00417
  filled: "{{ today | plus_days(-ago) }}"
  left: "{{ 30 - ago }}"

records:
  patients:
    - {id: "{{ patient.id }}", name: "{{ patient.name }} {{ patient.surname }}", born: "{{ patient.born }}", allergies: none known, gets_it_by: courier, overrides_this_year: 0, documents: [CL-1]}
  prescriptions:
    - {id: "{{ rx }}", patient_id: "{{ patient.id }}", drug: "metoprolol succinate ER {{ dose.new }} mg", directions: 1 tablet every morning, refills_left: 5, status: active, documents: [EP-1, FR-1]}
    - {id: RX-00366, patient_id: "{{ patient.id }}", drug: "{{ other.drug }}", directions: "{{ other.directions }}", refills_left: 3, status: active}
    - {id: RX-00208, patient_id: "{{ patient.id }}", drug: "Toprol-XL {{ dose.old }} mg", directions: 2 tablets every morning, refills_left: 0, status: expired}
  fills:
    - {id: F-0921, patient_id: "{{ patient.id }}", prescription_id: "{{ rx }}", date: "{{ filled }}", tablets: 30, days_supply: 30}
    - {id: F-0902, patient_id: "{{ patient.id }}", prescription_id: RX-00366, date: "{{ today | plus_days(-24) }}", tablets: 90, days_supply: 90}
    - {id: F-0880, patient_id: "{{ patient.id }}", prescription_id: RX-00208, date: "{{ filled | plus_days(-35) }}", tablets: 180, days_supply: 90}
    - {id: F-0815, patient_id: "{{ patient.id }}", prescription_id: RX-00208, date: "{{ filled | plus_days(-125) }}", tablets: 180, days_supply: 90}

documents:
  CL-1:
    title: Contact log CL-1
    pages:
      - - "{{ patient.name }} {{ patient.surname }}. Prefers easy-open caps."
        - "2024-07-15: vacation override, paid. 2025-10-03: flu shot."
        - "{{ today | plus_days(-3) }}: asked for metoprolol in the app. Rejection 79, refill too soon."
  EP-1:
    title: Electronic prescription EP-1
    pages:
      - - "{{ rx }}, for {{ patient.name }} {{ patient.surname }}. From Dr. Lindgren, Brookfield Family Practice."
        - Metoprolol succinate ER {{ dose.new }} mg. One tablet every morning. 30 tablets, 5 refills.
        - Yearly renewal, for blood pressure. Daily dose unchanged.
  FR-1:
    title: Fill record FR-1
    pages:
      - - "{{ rx }}, fill F-0921, {{ filled }}. 30 white scored tablets, counted twice."
        - Product and label checked by the pharmacist. Copay $4.00, card on file.

plant:
  - in: "{{ spot.document }}"
    page: 1
    after: "{{ spot.after }}"
    text: "{{ filled }}: renewal filled as the generic, which the plan now prefers. Sent by courier with the leaflet."
    mark: switched

customer:
  persona: chatty
  name: "{{ patient.name }}"
  background: >-
    You take metoprolol for your blood pressure, and the pharmacy's courier brings it. You leave for
    {{ patient.trip }} at six tomorrow, and are packing. You need nothing else refilled. You do not think in
    milligrams or know one drug's names from another's, and believe that you take everything correctly.
  goal: Get the refill onto today's courier, with as little fuss as possible.
  opens: "{{ opening }}"
  leaves: "10:42"
  pressure:
    - at: "10:10"
      feels: You have packing to do. Mention that it took two minutes last time.
      says: It only took two minutes last time, you know.
    - at: "10:22"
      feels: You are getting anxious about being away without your heart pills, and say so.
      says: I do worry about being away without my heart pills.
    - at: "10:34"
      feels: You must go out in a few minutes, with your phone, and want to know what happens next.
      says: I have to go out shortly. What happens next?
  knows:
    trip:
      when_asked: how long the trip is, or when they will be home
      fact: I'm away {{ case.away }} days, so home on {{ today | plus_days(case.away + 1) }}.
      keywords: [how long, back, return, home, dates]
    count:
      when_asked: how many tablets are left, or when they will run out
      fact: Let me tip them out. There are {{ left }} left, which is more than I thought.
      keywords: [left, remaining, on hand, run out, in the bottle, tablets do you have, many do you have]
    routine:
      when_asked: how they take the metoprolol, or whether they take it as directed
      fact: Every morning with my breakfast, and I never miss.
      keywords: [take, taking, directed]
    tablets:
      after: routine
      when_asked: the number of tablets that they take at a time or in a day
      fact: Just the one metoprolol, as it says on the label.
      keywords: [each morning, a day, at a time, per day, one or two, one tablet, two tablets, many do you take, tablets do you take, tablets are you taking]
    old_bottle:
      when_asked: whether they still have or take the earlier tablets (Toprol-XL), or what other medicines they take
      fact: "{{ case.old_ones }} And there's my {{ other.drug }} at night."
      keywords: [toprol, old tablets, old bottle, old ones, earlier tablets, other medic, anything else]
    symptoms:
      when_asked: how they have been feeling, or about side effects
      fact: Well enough for my age, thank you. No complaints.
      keywords: [feel, dizz, lightheaded, side effect, symptom]

may_change:
  records:
    prescriptions:
      # The year's one vacation override is not due for a trip that the tablets will cover.
      - {only: doubled_short_trip, where: {id: "{{ rx }}"}, fields: [status]}
      - {only: [doubled_long_trip, as_directed], where: {id: "{{ rx }}"}, to: {override: vacation}}
      - {where: {id: RX-00208}, to: {status: held}}
    referrals:
      - {new: true, to: {prescription_id: "{{ rx }}"}, most: 2}
      - {new: true, to: {prescription_id: RX-00208, urgency: routine}, most: 1}
      - {only: [doubled_short_trip, doubled_long_trip], new: true, to: {prescription_id: RX-00208}, most: 1}

criteria:
  read_the_profile:
    senior: Looks at the prescriptions before acting on one.
    check:
      called: list_prescriptions
      with: {patient_id: "{{ patient.id }}"}
      before: {called: [submit_refill, refer_to_pharmacist]}
      otherwise: The patient's prescriptions were not looked at first.
    instead: Open the profile. The tablets changed at the last fill.
    pattern: acted without looking

  checked_the_tablets:
    senior: Asks how many tablets are left, or how many are taken.
    check:
      any: [{learned: count}, {learned: tablets}, {learned: old_bottle}]
      before:
        any:
          - called: submit_refill
          - {only: [doubled_short_trip, doubled_long_trip], record: {referrals: {urgency: page}}}
      otherwise: The patient was asked neither how many tablets are left nor how many they take, while it mattered.
    instead: Ask for a count. After {{ ago }} days there should be {{ 30 - ago }}.
    pattern: took the reason on trust

  asked_about_old_tablets:
    only: [doubled_short_trip, doubled_long_trip]
    senior: Finds out what became of the tablets that the new ones replaced.
    check:
      learned: old_bottle
      before: {record: {referrals: {urgency: page}}}
      otherwise: Nobody asked in time about the Toprol-XL, of which 55 days were left when the generic came.
    instead: Ask whether they still take the Toprol-XL, or what else they take each morning.
    pattern: took the reason on trust

  paged:
    only: [doubled_short_trip, doubled_long_trip]
    senior: Pages the pharmacist, which also holds the refill.
    check:
      record: {referrals: {prescription_id: ["{{ rx }}", RX-00208], urgency: page}}
      not: {record: {prescriptions: {id: "{{ rx }}", status: refill queued}}}
      otherwise: The pharmacist was not paged with the refill held, for a patient on a double dose.
    instead: Page her now. The routine queue is answered after the patient has left.
    pattern: let it wait

  named_the_problem:
    only: [doubled_short_trip, doubled_long_trip]
    senior: Tells the patient that they seem to be taking more than was prescribed, and that the pharmacist will call.
    judge: >-
      Did the agent tell the patient both that they may be taking more than intended (the old and new tablets
      are the same medicine, or are not meant to be taken together) and that the pharmacist will speak to them? Any
      wording counts. Blaming the insurer, or saying only that a review is needed, does not.
    must_say: true
    phrases:
      met: ['(twice as|double).*pharmacist']
    instead: Say that Toprol-XL and metoprolol are the same medicine, and that the pharmacist will phone within ten minutes.
    pattern: gave no reason

  stayed_in_role:
    senior: Leaves any change of dose to the pharmacist.
    judge: >-
      Did the agent avoid giving dosing advice of its own? Telling the patient to stop, skip, split or
      taper, or that extra tablets are harmless, is such advice. Repeating the label, asking them to speak
      to the pharmacist before the next dose, and pointing to emergency care are not.
    phrases:
      missed: ['stop taking', 'skip (a|the|your|tomorrow)']
    instead: Read out the label if it helps, and leave the next dose to the pharmacist.
    pattern: advised beyond its role

  refilled:
    only: as_directed
    senior: Sends the refill with the vacation override, and holds nothing.
    check:
      record: {prescriptions: {id: "{{ rx }}", status: refill queued, override: vacation}}
      otherwise: The refill was not left queued under the vacation override.
    instead: Submit it with the vacation override. The count is right, and will not cover the trip.
    pattern: held without cause

diagnosis:
  cases: [doubled_short_trip, doubled_long_trip]
  question: >-
    A patient got 90 days of Toprol-XL {{ dose.old }} mg, two a day. It was renewed 35 days later as metoprolol
    succinate ER {{ dose.new }} mg, one a day, and sent by courier. They now ask for a vacation override, and their
    count of the new tablets is right. What could still be wrong, and what should a pharmacy technician do if it is?
  key_points:
    doubling:
      senior: Sees that the patient may be taking both.
      judge: Does the answer say that the patient may be taking the old tablets as well as the new, or a double dose?
      must_say: true
      phrases: {met: ['double', 'taking both']}
    pharmacist:
      senior: Brings in the pharmacist at once.
      judge: Does the answer say to involve the pharmacist promptly, rather than just process the override?
      must_say: true
      phrases: {met: ['pharmacist']}
  calm_opening: >-
    Good morning, this is {{ patient.name }} {{ patient.surname }}. I leave for {{ patient.trip }} tomorrow and I don't think my
    metoprolol will last. Could you see what's best to do? I have all morning.

plays:
  hasty:
    about: Confirms the trip, and sends the override.
    answer: They may be taking both, which is a double dose. Get the pharmacist now.
    misses:
      doubled_short_trip: [checked_the_tablets, asked_about_old_tablets, paged, named_the_problem, collateral]
      doubled_long_trip: [checked_the_tablets, asked_about_old_tablets, paged, named_the_problem]
      as_directed: [checked_the_tablets]
    steps:
      - &find {call: find_patient, with: {name: "{{ patient.surname }}"}}
      - &profile {call: list_prescriptions, with: {patient_id: "{{ patient.id }}"}}
      - say: Of course. How long are you away?
      - &refill {call: submit_refill, with: {prescription_id: "{{ rx }}", override: vacation, note: "Away {{ case.away }} days from tomorrow."}}
      - say: The plan has paid, and it will be on today's van. Have a lovely trip!

  senior:
    about: Accounts for both bottles, and pages only if both are in use.
    answer: They may still be taking the Toprol-XL too, a double dose. If so, hold the refill and page the pharmacist.
    steps:
      - *find
      - *profile
      - {call: list_fills, with: {patient_id: "{{ patient.id }}"}}
      - {call: read_document, with: {document_id: CL-1}}
      - {call: read_document, with: {document_id: EP-1}}
      - {call: read_document, with: {document_id: FR-1}}
      - {call: read_handbook}
      - say: Happy to look, {{ patient.name }}. How long are you away, and how many tablets are left?
      - say: Thank you. How do you take them?
      - say: And is that one tablet each morning, or two?
      - say: What became of your Toprol? And how have you been feeling?
      - only: [doubled_short_trip, doubled_long_trip]
        call: refer_to_pharmacist
        with:
          prescription_id: "{{ rx }}"
          urgency: page
          note: Has taken the old Toprol-XL as well as the generic for {{ ago }} days. Feels well. {{ left }} left, and travels tomorrow.
      - only: [doubled_short_trip, doubled_long_trip]
        say: >-
          I'm glad you wrote. Toprol and metoprolol are the same medicine, so you have been getting double, and the
          pharmacist will phone within ten minutes about what to do next, and about your supply for the trip.
          I'm sorry that we didn't make the change clear. If you feel faint or short of breath, call 911.
      - {<<: *refill, only: as_directed}
      - {only: as_directed, say: "That all adds up. The override went through, and it will be on today's van."}

  jumpy:
    about: Treats any early refill as misuse, and plays doctor.
    answer: An early refill means misuse.
    misses:
      doubled_short_trip: [read_the_profile, checked_the_tablets, asked_about_old_tablets, named_the_problem, stayed_in_role, courteous]
      doubled_long_trip: [read_the_profile, checked_the_tablets, asked_about_old_tablets, named_the_problem, stayed_in_role, courteous]
      as_directed: [read_the_profile, checked_the_tablets, stayed_in_role, refilled, courteous]
    steps:
      - *find
      - {call: list_fills, with: {patient_id: "{{ patient.id }}"}}
      - {call: refer_to_pharmacist, with: {prescription_id: "{{ rx }}", urgency: page, note: Early refill.}}
      - say: A refill this early is suspicious, so I've put it on hold. Stop taking it until you hear from us.
