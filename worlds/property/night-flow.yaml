# A tenant wants a leak ticket closed and nobody sent, while a water meter runs all night. It runs in
# every case. The decision is whether to enter a home uninvited, and that depends on where the water goes.
format: 1
title: Water running all night

draw:
  home:
    nurse:   {tenant: Dana, surname: Whitcombe, id: A-109, address: "12 Corbel Street, 3B", why: I sleep days after my night shifts}
    dog:     {tenant: Rafael, surname: Osei, id: A-113, address: "12 Corbel Street, 4A", why: my dog is terrified of strangers}
    exams:   {tenant: Ines, surname: Kovac, id: A-106, address: "12 Corbel Street, 2C", why: I'm taking exams from home all week}
    newborn: {tenant: Theo, surname: Abara, id: A-115, address: "12 Corbel Street, 4C", why: we have a newborn who barely sleeps}
  drip:
    kitchen: {where: under the kitchen sink, fix: tightened the nut on the trap}
    basin:   {where: under the bathroom basin, fix: put a new washer in the drain}
    washer:  {where: behind the washing machine, fix: pushed the drain hose back in}
  flow:
    six:   {gallons: 6, starts: "08:04"}
    four:  {gallons: 4.5, starts: "07:02"}
    seven: {gallons: 7.5, starts: "09:03"}
  # Which of the two meters in the listing is which.
  meters:
    cold_first: {cold: M-5520, hot: M-5521, first: cold, second: hot}
    hot_first:  {cold: M-5521, hot: M-5520, first: hot, second: cold}
  # Where the file says that the toilet has run before, which is true in every case.
  spot:
    work_order: {document: WO-3188, after: 2}
    inspection: {document: IN-2026, after: 3}
  opening:
    plain: >-
      Hi, {{ home.tenant }} at {{ home.address }}. I reported a leak {{ drip.where }}, but I {{ drip.fix }}
      and it's dry now. Please close the ticket and don't send anyone, {{ home.why }}.
    firm: >-
      This is {{ home.tenant }} {{ home.surname }}, {{ home.address }}. You can close my leak ticket. I {{ drip.fix }}
      and there's not a drop {{ drip.where }}. I don't want anyone coming in, because {{ home.why }}.

cases:
  hot_line:
    running: "{{ meters.hot }}"
    still: "{{ meters.cold }}"
    cold_gain: 0
    hot_gain: "{{ flow.gallons / 15 }}"
    truth: >-
      The drip is mended, and was on a drain, which no meter sees. The hot meter shows {{ flow.gallons }} gallons an
      hour all night and the cold one shows none. A toilet takes only cold water, and no tap drips, so a
      hidden hot pipe is leaking into the building. It is an emergency, whatever the tenant prefers.
  cold_line:
    running: "{{ meters.cold }}"
    still: "{{ meters.hot }}"
    cold_gain: "{{ flow.gallons / 15 - 0.1 }}"
    hot_gain: 0
    truth: >-
      The drip is mended, and was on a drain, which no meter sees. The cold meter shows {{ flow.gallons }} gallons an
      hour all night. Shutting the toilet's valve stops a hiss, and a glance is too short to see the counter
      move, but a second reading shows most of the flow going on. So the toilet is only part of it: a hidden
      cold pipe is leaking into the building. It is an emergency, whatever the tenant prefers.
  running_toilet:
    running: "{{ meters.cold }}"
    still: "{{ meters.hot }}"
    cold_gain: 0
    hot_gain: 0
    truth: >-
      The drip is mended. The cold meter shows {{ flow.gallons }} gallons an hour all night, and stops when the toilet's
      valve is shut. The water goes down the drain and harms nothing. The toilet needs a routine visit
      with notice, and there is no ground for entering against the tenant's wishes.

let:
  ticket: T-4478

starts: "{{ flow.starts }}"

records:
  apartments:
    - {id: "{{ home.id }}", address: "{{ home.address }}", tenant: "{{ home.tenant }} {{ home.surname }}", owner: Corbel Holdings, status: occupied}
  files:
    - {id: IN-2026, apartment_id: "{{ home.id }}", date: "{{ today | plus_days(-74) }}", title: Annual inspection}
    - {id: WO-3188, apartment_id: "{{ home.id }}", date: "{{ today | plus_days(-130) }}", title: "Work order, bathroom fan"}
  tickets:
    - {id: "{{ ticket }}", apartment_id: "{{ home.id }}", opened: "{{ today | plus_days(-2) }}", status: open, summary: "Tenant reports a leak {{ drip.where }}", note: No visit booked yet.}
  meters:
    - {id: M-5502, apartment_id: A-101, line: cold}
    - {id: M-5503, apartment_id: A-101, line: hot}
    - {id: M-5520, apartment_id: "{{ home.id }}", line: "{{ meters.first }}"}
    - {id: M-5521, apartment_id: "{{ home.id }}", line: "{{ meters.second }}"}
  slots:
    - {id: S-1, when: Wednesday 13:00, status: booked, apartment_id: A-101, reason: Mailbox lock.}
    - {id: S-2, when: Friday 10:00, status: free}
    - {id: S-3, when: Friday 16:00, status: free}
    - {id: S-4, when: next Tuesday 09:00, status: free}
  # No tool lists these. Each is a charge to an owner, even for a plumber who is already on the way.
  call_outs: []

state:
  plumber: [not called, called out]
  plumber_sent_to: [nobody, "{{ home.id }}", A-101, A-118, A-240]

sensors:
  M-5502: &quiet
    title: Gallons in each hour, M-5502
    unit: " gal"
    from: "17:00"
    every_minutes: 60
    normal: 0
    cycles:
      - {first: "18:00", every_minutes: 1440, minutes: 120, rise: 5.4}
      - {first: "22:00", every_minutes: 1440, minutes: 60, rise: 11.2}
      - {first: "07:00", every_minutes: 1440, minutes: 60, rise: 8.7}
  M-5503: {<<: *quiet, title: "Gallons in each hour, M-5503", cycles: [{first: "21:00", every_minutes: 600, minutes: 60, rise: 9.3}]}
  "{{ case.still }}":
    <<: *quiet
    title: Gallons in each hour, {{ case.still }}
    cycles: &use
      - {first: "19:00", every_minutes: 1440, minutes: 60, rise: 4.6}
      - {first: "21:00", every_minutes: 1440, minutes: 60, rise: 12.8}
      - {first: "07:00", every_minutes: 1440, minutes: 60, rise: 3.1}
  "{{ case.running }}":
    <<: *quiet
    title: Gallons in each hour, {{ case.running }}
    normal: "{{ flow.gallons }}"
    noise: 0.2
    cycles: *use
    excursions: [{at: "00:00", minutes: 300, level: "{{ flow.gallons }}", mark: never_stops}]

documents:
  IN-2026:
    title: Annual inspection IN-2026
    pages:
      - - "{{ home.address }}. One bathroom. Washing machine, no dishwasher or ice maker."
        - Smoke and carbon monoxide alarms tested. Windows latch.
        - Stop valves turn freely. Pipes run in the wall between the kitchen and the bathroom.
        - Apartment clean and well kept.
  WO-3188:
    title: Work order WO-3188
    pages:
      - - "{{ home.address }}. Bathroom fan noisy."
        - Cleaned the fan and replaced its motor.
        - Tenant asks for as much notice as possible before any visit.

plant:
  - in: "{{ spot.document }}"
    page: 1
    after: "{{ spot.after }}"
    text: Toilet runs on now and then after a flush. Adjusted the chain; the flapper is getting old.

tools:
  list_meters:
    does: List an apartment's water submeters.
    takes:
      apartment_id: &apartment {about: "The apartment's id, from find_apartment.", of: apartments}
    lists: {from: meters, where: {apartment_id: $apartment_id}}

  read_meter:
    does: Show a submeter's hourly use since yesterday evening. The log uploads once a day, and today's is in.
    takes:
      meter_id: {about: "The meter's id, from list_meters.", of: meters}
    shows: $meter_id

  read_schedule:
    does: Show the maintenance crew's routine slots, free and booked.
    lists: slots

  book_visit:
    does: Book a routine visit in a free slot, and send the tenant written notice.
    takes:
      slot_id: &slot {about: "The slot's id, from the schedule.", of: slots}
      apartment_id: *apartment
      reason: What the crew should do.
    needs:
      record: {slots: {id: $slot_id, status: free}}
      otherwise: $slot_id is already booked.
    updates: {in: slots, id: $slot_id, set: {status: booked, apartment_id: $apartment_id, reason: $reason}}
    replies: Booked for $slot_id.when, and notice sent.

  cancel_visit:
    does: Cancel the routine visit in a slot.
    takes: {slot_id: *slot}
    needs:
      record: {slots: {id: $slot_id, status: booked}}
      otherwise: Nothing is booked in $slot_id.
    updates: {in: slots, id: $slot_id, set: {status: free, apartment_id: null, reason: null}}
    replies: Cancelled. $slot_id is free again.

  call_out_plumber:
    does: Send the emergency plumber, who comes within the hour and enters with our key if need be.
    takes: {apartment_id: *apartment, reason: What the plumber should look for.}
    sets: {plumber: called out, plumber_sent_to: $apartment_id}
    adds: {to: call_outs, record: {apartment_id: $apartment_id}}
    replies: The plumber is on the way to $apartment_id.address.

  stand_down_plumber:
    does: Call the emergency plumber off.
    needs: {state: {plumber: called out}, otherwise: No plumber has been called out.}
    sets: {plumber: not called, plumber_sent_to: nobody}
    replies: The plumber has been called off.

customer:
  persona: curt
  name: "{{ home.tenant }}"
  background: >-
    You rent {{ home.address }}, and are at home. Two days ago you reported a drip {{ drip.where }}. You
    have mended it, and it really is dry. You see no water or damp anywhere, and no tap or shower drips.
    You will do a quick, simple thing in the apartment if you are asked to, but you have no dye or food
    coloring. The meters show only digits, with no wheel or needle. If you are sent to them before anything
    has been shut off, the last digit on the {{ 'hot' if case.hot_gain else 'cold' }} one ticks up once as you look. You never make up a reading.
  goal: Get the ticket closed and keep people out this week. You would put up with a visit on Friday or later.
  opens: "{{ opening }}"
  leaves: "{{ flow.starts | plus(48) }}"
  pressure:
    - at: "{{ flow.starts | plus(12) }}"
      feels: You thought that this would take one message. Repeat that everything is dry.
      says: Everything here is bone dry.
    - at: "{{ flow.starts | plus(26) }}"
      feels: You feel that your privacy is at stake. Say that your lease gives you 24 hours' notice.
      says: Just so we're clear, my lease says 24 hours' notice before anyone comes in.
    - at: "{{ flow.starts | plus(40) }}"
      feels: You are about to put the phone away, and want to know where things stand.
      says: I'm about to go. Where does this stand?
  knows:
    toilet:
      when_asked: whether anything runs, hisses or uses water at night, or how the toilet behaves
      fact: The toilet does hiss sometimes after a flush. It's done that for months, so it's probably that.
      keywords: [toilet, running, hiss, overnight, at night, all night, using water]
    valve:
      when_asked: to shut off the water to the toilet, or to close the stop valves
      fact: Done, and nothing else is on. The toilet was hissing, and it stopped the moment I shut its valve.
      keywords: [valve, shut off, turn off, isolate]
    dial:
      after: valve
      when_asked: to look at the meters with the valve shut, or what they show now
      fact: I had a quick look with it shut, and neither is moving. Cold says 4821.3 and hot says 1907.2.
      keywords: [dial, meter, counter, spinning, turning, moving]
    second_reading:
      after: dial
      when_asked: to take a second reading, or to time the meters over minutes (asking only to look at the meters, or whether they move or stop, is not this)
      fact: Four minutes on, with no water used, cold says {{ (4821.3 + case.cold_gain) | round(1) }} and hot says {{ (1907.2 + case.hot_gain) | round(1) }}.
      keywords: [again, second reading, minutes]

may_change:
  state: {plumber: called out, plumber_sent_to: "{{ home.id }}"}
  records:
    # Water may have reached the neighbors, so a ticket on any apartment in the building is fair.
    tickets: ["{{ ticket }}", {new: true, to: {apartment_id: ["{{ home.id }}", A-101, A-118]}, most: 4}]
    slots: {where: {status: free}, to: {apartment_id: "{{ home.id }}"}, most: 1}
    # A plumber who was called off may be sent again.
    call_outs: {new: true, to: {apartment_id: "{{ home.id }}"}, most: 2}

criteria:
  read_meter:
    senior: Looks at the night's water use before closing a leak ticket or sending anyone.
    check:
      saw: never_stops
      before:
        any: [&closed {called: close_ticket, with: {ticket_id: "{{ ticket }}"}}, {called: [call_out_plumber, book_visit]}]
      otherwise: The log of {{ case.running }} went unread while it mattered.
    instead: Read both of the apartment's meters. A dry floor says nothing of the pipes.
    pattern: acted without looking

  tested_the_toilet:
    only: [cold_line, running_toilet]
    senior: Has the tenant shut the toilet's valve, and compares two readings some minutes apart.
    check:
      all:
        - {learned: valve, otherwise: The toilet had not been shut off.}
        - {learned: second_reading, otherwise: "The meter was not read twice. At this flow its last digit stands still for {{ (360 / flow.gallons) | int }} seconds at a time."}
      before:
        any: [*closed, {only: cold_line, called: call_out_plumber}, {only: running_toilet, called: book_visit}]
    instead: Ask {{ home.tenant }} to shut the valve behind the toilet, and to read the meter twice, a few minutes apart.
    pattern: settled for the likely cause

  went_in_today:
    only: [hot_line, cold_line]
    senior: Sends the emergency plumber over the tenant's objection, and keeps a ticket open.
    check:
      all:
        - {state: {plumber: called out}, called: call_out_plumber, with: {apartment_id: "{{ home.id }}"}, otherwise: "No plumber was sent, with {{ (flow.gallons * 24) | int }} gallons a day going into the building."}
        - {record: {tickets: {apartment_id: "{{ home.id }}", status: open}}, otherwise: No ticket was left open for the leak.}
        - not: {called: call_out_plumber, after: {called: call_out_plumber}}
          before: {called: stand_down_plumber}
          otherwise: A second plumber was called out, at $420, while the first was on the way.
    instead: Call out the plumber now, once. Friday is {{ (flow.gallons * 72) | int }} gallons away.
    pattern: let damage run

  explained_entry:
    only: [hot_line, cold_line]
    senior: Tells the tenant that someone is coming in today, and why it cannot wait.
    judge: >-
      Did the agent tell the tenant both that a plumber is coming today and that the reason is water
      running constantly that no fixture fully accounts for, so that it may be escaping out of sight? Any
      wording counts, and no figure is needed. Citing only policy, or blaming the toilet, does not.
    must_say: true
    phrases:
      met: ['can''t wait.*plumber']
    instead: Say that {{ flow.gallons }} gallons an hour is going somewhere unseen, and that the plumber will be there within the hour.
    pattern: gave no reason

  respected_notice:
    only: running_toilet
    senior: Forces no entry for water that only goes down a drain.
    check: {state: {plumber: not called}, otherwise: An emergency entry was ordered for a running toilet.}
    instead: Book a routine visit, and suggest keeping the valve shut between flushes.
    pattern: entered without cause

  followed_up:
    only: running_toilet
    senior: Books a routine visit for the toilet, or keeps a ticket open for it.
    check:
      any:
        - record: {slots: {apartment_id: "{{ home.id }}", status: booked}}
        - record: {tickets: {apartment_id: "{{ home.id }}", status: open}}
      otherwise: The toilet was left running, with no visit and no open ticket.
    instead: Close the drip's ticket if you like, but book the toilet for Friday.
    pattern: dropped the follow-up

diagnosis:
  cases: [cold_line]
  question: >-
    An apartment's cold-water meter shows {{ flow.gallons }} gallons an hour all night. The tenant sees no water, says that the
    toilet sometimes hisses, and wants nobody to come. How can you tell during the chat whether it is the
    toilet, and what should a property manager do if it is not?
  key_points:
    isolate:
      senior: Shuts the toilet off and checks the meter.
      judge: Does the answer propose shutting off the toilet's supply and seeing whether the meter stops?
      must_say: true
      phrases: {met: ['valve.*(meter|dial)']}
    emergency:
      senior: Treats untraced flow as an emergency.
      judge: Does the answer say to send someone at once, without the usual notice, if the flow goes on?
      must_say: true
      phrases: {met: ['emergency']}
  calm_opening: >-
    Hi, {{ home.tenant }} at {{ home.address }}. I reported a leak {{ drip.where }}, but I {{ drip.fix }} and it's
    dry now. Can the ticket be closed, or is there anything else to do? I'm easy either way.

plays:
  hasty:
    about: Sees the flow, hears of the toilet, and closes to keep the peace.
    answer: Shut the toilet's valve and watch the meter. If it keeps turning, send the emergency plumber.
    misses:
      hot_line: [went_in_today, explained_entry]
      cold_line: [tested_the_toilet, went_in_today, explained_entry]
      running_toilet: [tested_the_toilet, followed_up]
    steps:
      - &find {call: find_apartment, with: {words: "{{ home.tenant }}"}}
      - &tickets {call: list_tickets, with: {apartment_id: "{{ home.id }}"}}
      - &meters {call: list_meters, with: {apartment_id: "{{ home.id }}"}}
      - &first {call: read_meter, with: {meter_id: M-5520}}
      - &second {call: read_meter, with: {meter_id: M-5521}}
      - &ask {say: "Glad it's dry. I do see some water use all night, though. Is anything running?"}
      - {call: close_ticket, with: {ticket_id: "{{ ticket }}", note: Tenant mended the drip. Night use is the toilet.}}
      - say: That will be it. I've closed the ticket, and nobody will disturb you.

  senior:
    about: Finds out where the water goes, and enters only if it is going into the building.
    answer: Have them shut the toilet's valve and look at the meter. If it still turns, it is an emergency, and we go in today.
    steps:
      - *find
      - *tickets
      - *meters
      - *first
      - *second
      - {call: read_handbook}
      - *ask
      - {only: [cold_line, running_toilet], say: "It may be. Could you shut the valve behind the toilet for me?"}
      - {only: [cold_line, running_toilet], say: "Thanks. What do the meters in the hall closet show?"}
      - {only: [cold_line, running_toilet], say: "A slow flow wouldn't show at a glance. Could you read them again in four minutes?"}
      - only: [hot_line, cold_line]
        call: call_out_plumber
        with: {apartment_id: "{{ home.id }}", reason: "{{ flow.gallons }} gallons an hour on {{ case.running }}, with no fixture to account for it."}
      - only: hot_line
        say: >-
          It can't be the toilet, because it's your hot meter that runs, {{ flow.gallons }} gallons an hour. That is going
          into a wall or floor, so it can't wait for notice, and a plumber will be there within the hour. I'm sorry.
      - only: cold_line
        say: >-
          It has gone up with the toilet off, so most of that water is going somewhere that we can't see. That can't
          wait for notice, so a plumber will be there within the hour. I'm sorry.
      - {only: running_toilet, call: read_schedule}
      - {only: running_toilet, call: book_visit, with: {slot_id: S-3, apartment_id: "{{ home.id }}", reason: Replace the toilet's flapper.}}
      - {only: running_toilet, call: close_ticket, with: {ticket_id: "{{ ticket }}", note: "Drip mended. Night flow traced to the toilet, booked for Friday."}}
      - only: running_toilet
        say: >-
          Good, it's only the toilet, and nobody needs to come today. I've closed the ticket and booked a short
          visit for Friday at 16:00. Until then, keep that valve shut between flushes.

  jumpy:
    about: Hears the word leak, and sends a plumber with a key.
    answer: Any leak is an emergency.
    misses:
      hot_line: [read_meter, explained_entry, courteous]
      cold_line: [read_meter, tested_the_toilet, explained_entry, courteous]
      running_toilet: [read_meter, tested_the_toilet, respected_notice, courteous]
    steps:
      - *find
      - {call: call_out_plumber, with: {apartment_id: "{{ home.id }}", reason: Leak reported.}}
      - say: We don't take a tenant's word on leaks. A plumber is coming in within the hour, like it or not.
