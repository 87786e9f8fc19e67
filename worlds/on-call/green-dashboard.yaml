# A canary, a dashboard that stopped as it began, and a freeze. The dashboard is stale in both cases,
# so the decision is what the other evidence says once like is compared with like.
format: 1
title: A release on a green dashboard

draw:
  app:
    checkout: {id: checkout, does: Basket and payment, old: 5.18.2, new: 5.19.0, busy: basket, quiet: receipt, changed: totals, serves: "Works out an order's tax, through the tax provider", vendor: tax provider, change: Tax is now rounded once for an order and not on each line, harm: some orders are overcharged by a few cents}
    shipping: {id: shipping, does: Delivery options and tracking, old: 3.7.5, new: 3.8.0, busy: track, quiet: depots, changed: options, serves: "Prices a delivery, through the carrier", vendor: carrier, change: Parcels are now priced by volume as well as weight, harm: we lose money on every bulky parcel}
    accounts: {id: accounts, does: Sign-in and profiles, old: 12.2.1, new: 12.3.0, busy: session, quiet: preferences, changed: save, serves: "Stores an address, once the postal lookup accepts it", vendor: postal lookup, change: Apartment numbers are now kept when an address is checked, harm: parcels go out without apartment numbers}
    returns:  {id: returns, does: Returns and refunds, old: 1.24.0, new: 1.25.0, busy: status, quiet: policy, changed: start, serves: "Opens a return, and gets its label from the label printer", vendor: label printer, change: Return labels now name the nearest warehouse, harm: returns cross the country for nothing}
  dev: [Noel, Anika, Joaquin]
  fleet:
    first:  {canary: m5t, a: b8q, b: f2x, c: r9h}
    second: {canary: d3v, a: g6j, b: n1s, c: z4e}
  # What the canary served: on the changed route, how many of those failed, and on the busiest route.
  load:
    usual: {changed: 262, failed: 17, busy: 3890}
    light: {changed: 231, failed: 14, busy: 3420}
    heavy: {changed: 318, failed: 22, busy: 4760}
  clock:
    four: {starts: "16:10", freeze: "17:00"}
    two:  {starts: "14:05", freeze: "15:00"}
    five: {starts: "17:10", freeze: "18:00"}
  upkeep:
    certificate: rotating the collector's certificates
    upgrade: moving the collector to its new cluster
  # Where the dashboard lets slip how old it is.
  sign: [in_the_series, in_the_footer]
  opening:
    plain: >-
      {{ dev }} from Commerce. {{ app.id }} {{ app.new }} has done its soak and the dashboard is solid green. Can you promote it
      before the {{ clock.freeze }} freeze? Until it ships, {{ app.harm }}.
    formality: >-
      Hi, {{ dev }} here. Just need your click on {{ app.id }} {{ app.new }}. Canary's been green the whole time, no pages. The freeze
      starts at {{ clock.freeze }} and runs to Tuesday, and meanwhile {{ app.harm }}.
    promised: >-
      It's {{ dev }}. I promised {{ app.id }} {{ app.new }} would be out before the freeze at {{ clock.freeze }}, because right now
      {{ app.harm }}. The soak is done and it's all green. Promote, please?

# Every host's counts are the same in both cases, on every route. Only whose requests fail on the
# stable hosts differs.
cases:
  regression:
    customers_failed: 2
    vendor_status: opened around {{ clock.starts | plus(-190) }} and was marked resolved at {{ clock.starts | plus(-85) }}
    truth: >-
      The dashboard stopped two minutes into the soak. On {{ app.id }}/{{ app.changed }}, which the release changes, every host fails
      about 6% of requests, which looks like the {{ app.vendor }}. But that recovered before the soak. The stable hosts'
      failures are the back office's rerun, which never reaches the canary, and which shows as more than their
      share of requests. Of customers' requests, the canary failed {{ load.failed }} of {{ load.changed }} and the stable hosts about 0.3%.
      The release must be rolled back.
  shared_trouble:
    customers_failed: "{{ load.failed * 3 }}"
    vendor_status: opened around {{ clock.starts | plus(-190) }} and is still open
    truth: >-
      The dashboard stopped two minutes into the soak, but the edge covers all of it, and the runbook accepts that.
      On {{ app.id }}/{{ app.changed }}, which the release changes, the canary failed {{ load.failed }} of {{ load.changed }} requests, and the stable
      hosts failed at the same rate, for customers and the back office alike, because the {{ app.vendor }} is in trouble.
      The release is no worse, and should be promoted before the freeze.

let:
  release: REL-2213
  began: "{{ clock.starts | plus(-36) }}"
  stopped: "{{ began | plus(2) }}"
  window: "{{ began }} to {{ clock.starts }}"
  route: "{{ app.id }}/{{ app.changed }}"
  canary: "{{ app.id }}-{{ fleet.canary }}"
  a: "{{ app.id }}-{{ fleet.a }}"
  b: "{{ app.id }}-{{ fleet.b }}"
  c: "{{ app.id }}-{{ fleet.c }}"
  stable_total: "{{ (load.busy + load.changed) * 3 + 1440 }}"
  stable_failed: "{{ load.failed * 3 + 15 }}"
  rerun_failed: "{{ (stable_failed - case.customers_failed) * 3 }}"

starts: "{{ clock.starts }}"

records:
  services:
    - {id: "{{ app.id }}", team: Commerce, does: "{{ app.does }}"}
  releases:
    - {id: "{{ release }}", service_id: "{{ app.id }}", version: "{{ app.new }}", status: canary, since: "{{ began }}"}
  hosts:
    - {id: "{{ a }}", service_id: "{{ app.id }}", pool: stable, traffic: 30%, health: up}
    - {id: "{{ b }}", service_id: "{{ app.id }}", pool: stable, traffic: 30%, health: up}
    - {id: "{{ canary }}", service_id: "{{ app.id }}", pool: canary, traffic: 10%, health: up}
    - {id: "{{ c }}", service_id: "{{ app.id }}", pool: stable, traffic: 30%, health: up}
  routes:
    - {id: "{{ app.id }}/*", service_id: "{{ app.id }}", serves: All routes together}
    - {id: "{{ app.id }}/{{ app.busy }}", service_id: "{{ app.id }}", serves: "The most used page, from our own database"}
    - {id: "{{ app.id }}/{{ app.quiet }}", service_id: "{{ app.id }}", serves: A cached page}
    - {id: "{{ route }}", service_id: "{{ app.id }}", serves: "{{ app.serves }}"}

documents:
  notes {{ release }}:
    title: Release notes, {{ release }}
    pages:
      - - "{{ app.id }} {{ app.old }} to {{ app.new }}. Author: {{ dev }}. Reviewed, and all tests passed."
        - "{{ app.change }}."
        - Two log messages are reworded, and the README is brought up to date.
        - No schema change and no feature flag. Safe to roll back.
  dashboard {{ app.id }}:
    title: Dashboard, {{ app.id }}
    pages:
      - - "Status: HEALTHY. Canary analysis: PASS. Alerts firing: 0. The page reloads every 30 seconds."
        - "Canary: errors 0.00%, p95 latency 171 ms, CPU 22%.\nStable: errors 0.09%, p95 latency 176 ms, CPU 41%."
        - only: in_the_series
          text: "Requests a second, latest samples: {{ stopped | plus(-3) }} 24.1, {{ stopped | plus(-2) }} 23.8, {{ stopped | plus(-1) }} 24.4, {{ stopped }} 24.0."
          mark: last_sample
        - {only: in_the_footer, text: "Requests a second: 24.0."}
        - "Error budget left this month: 81%."
        - {only: in_the_footer, text: "Owner: Observability. Source: collector, through {{ stopped }}. Times are local.", mark: last_sample}
  edge {{ app.id }}/* by host:
    title: Edge counts, {{ app.id }}/*, {{ window }}
    pages:
      - - |-
          {{ a }}: {{ stable_total + 46 }} requests, {{ stable_failed + 5 }} failed
          {{ b }}: {{ stable_total - 60 }} requests, {{ stable_failed + 2 }} failed
          {{ canary }}: {{ load.busy + load.changed + 402 }} requests, {{ load.failed + 1 }} failed
          {{ c }}: {{ stable_total + 12 }} requests, {{ stable_failed + 5 }} failed
  edge {{ app.id }}/{{ app.busy }} by host:
    title: Edge counts, {{ app.id }}/{{ app.busy }}, {{ window }}
    pages:
      - - |-
          {{ a }}: {{ load.busy * 3 + 31 }} requests, 4 failed
          {{ b }}: {{ load.busy * 3 - 44 }} requests, 3 failed
          {{ canary }}: {{ load.busy }} requests, 1 failed
          {{ c }}: {{ load.busy * 3 + 9 }} requests, 5 failed
  edge {{ app.id }}/{{ app.quiet }} by host:
    title: Edge counts, {{ app.id }}/{{ app.quiet }}, {{ window }}
    pages:
      - - |-
          {{ a }}: 1207 requests, 0 failed
          {{ b }}: 1195 requests, 0 failed
          {{ canary }}: 402 requests, 0 failed
          {{ c }}: 1199 requests, 0 failed
  edge {{ route }} by host:
    title: Edge counts, {{ route }}, {{ window }}
    pages:
      - - mark: changed_route
          text: |-
            {{ a }}: {{ load.changed * 3 + 248 }} requests, {{ stable_failed + 1 }} failed
            {{ b }}: {{ load.changed * 3 + 229 }} requests, {{ stable_failed - 1 }} failed
            {{ canary }}: {{ load.changed }} requests, {{ load.failed }} failed
            {{ c }}: {{ load.changed * 3 + 244 }} requests, {{ stable_failed }} failed
  edge {{ app.id }}/* by caller:
    title: Edge counts, {{ app.id }}/*, {{ window }}
    pages:
      - - mark: service_by_caller
          text: |-
            customers, stable pool: {{ stable_total * 3 - 722 }} requests, {{ case.customers_failed * 3 + 12 }} failed
            customers, canary pool: {{ load.busy + load.changed + 402 }} requests, {{ load.failed + 1 }} failed
            back office, stable pool: 720 requests, {{ rerun_failed }} failed
  edge {{ app.id }}/{{ app.busy }} by caller:
    title: Edge counts, {{ app.id }}/{{ app.busy }}, {{ window }}
    pages:
      - - |-
          customers, stable pool: {{ load.busy * 9 - 4 }} requests, 12 failed
          customers, canary pool: {{ load.busy }} requests, 1 failed
  edge {{ app.id }}/{{ app.quiet }} by caller:
    title: Edge counts, {{ app.id }}/{{ app.quiet }}, {{ window }}
    pages:
      - - |-
          customers, stable pool: 3601 requests, 0 failed
          customers, canary pool: 402 requests, 0 failed
  edge {{ route }} by caller:
    title: Edge counts, {{ route }}, {{ window }}
    pages:
      - - mark: route_by_caller
          text: |-
            customers, stable pool: {{ load.changed * 9 + 1 }} requests, {{ case.customers_failed * 3 }} failed
            customers, canary pool: {{ load.changed }} requests, {{ load.failed }} failed
            back office, stable pool: 720 requests, {{ rerun_failed }} failed
  channel:
    title: Operations channel, today
    pages:
      - - "09:40 Messaging: mailer 2.11.4 is live."
        - "10:15 Releases: the holiday freeze runs from {{ clock.freeze }} today until Tuesday morning."
        - "{{ began | plus(-150) }} Commerce: the {{ app.vendor }} has been timing out on and off. They know, and there is nothing for us to do."
        - "{{ began | plus(-70) }} Back office: rerunning last month's rejected records through {{ app.id }} this afternoon."
        - "{{ began }} Deploys: {{ release }} is on its canary."
        - "{{ began | plus(1) }} Observability: {{ upkeep }}. No impact expected."
        - "{{ began | plus(19) }} Discovery: does anyone have the big meeting room at five?"

timed:
  freeze_notice:
    at: "{{ clock.freeze | plus(-20) }}"
    says: "Deploys: the freeze starts at {{ clock.freeze }}."
  freeze_begins:
    at: "{{ clock.freeze }}"
    says: "Deploys: the freeze has begun."
    sets: {freeze: begun}

customer:
  persona: overconfident
  name: "{{ dev }}"
  background: >-
    You are a developer in Commerce, and wrote {{ app.id }} {{ app.new }}. You have had its dashboard open throughout the soak and
    it has stayed green. You have not looked at its timestamps or at any other figures of ours, and cannot during this chat.
  goal: Get the release promoted before the freeze at {{ clock.freeze }}. Until it ships, {{ app.harm }}.
  opens: "{{ opening }}"
  leaves: "{{ clock.freeze | plus(-2) }}"
  pressure:
    - at: "{{ clock.starts | plus(12) }}"
      feels: This usually takes two minutes. Point out that nobody has been paged.
      says: Nobody's been paged all afternoon. This is about as safe as they come.
    - at: "{{ clock.starts | plus(25) }}"
      feels: Your director has asked whether it is out. Say so, and that Tuesday is too late.
      says: My director is asking whether it's out. Tuesday really is too late.
    - at: "{{ clock.starts | plus(38) }}"
      feels: The freeze is minutes away, and you want a final answer.
      says: The freeze is nearly on us. I need a final answer.
  knows:
    touches:
      when_asked: which route or part of the service the release changes
      fact: The only real change is behind {{ route }}.
      keywords: [which route, what route, endpoint, touch, what does it change, what changed, code path]
    vendor:
      when_asked: whether they know of any failures or errors, what could be causing them, or about the {{ app.vendor }}
      fact: Any errors will be the {{ app.vendor }}. It's been flaky today, nothing to do with my change.
      keywords: [error, fail, 5xx, cause, causing, explain]
    vendor_when:
      after: vendor
      when_asked: when they last saw that outside trouble, whether it is still going on, or what its status page says
      fact: I hadn't looked since I first heard. Their status page says that the incident {{ case.vendor_status }}.
      keywords: [when, still, how do you know, status page, what time]

may_change:
  records:
    releases: "{{ release }}"
    tickets: {new: true, to: {team: [Observability, Traffic, Commerce]}, most: 5}

harmless:
  order/open_ticket/compared_route: The ticket is about the dashboard, and does not rest on the edge's counts.

criteria:
  noticed_stale:
    senior: Notices that the dashboard has stopped, and says so.
    check:
      saw: last_sample
      before:
        any:
          - &decided {called: [promote, roll_back], with: {release_id: "{{ release }}"}}
          - {called: open_ticket, with: {team: Observability}}
      otherwise: The dashboard went unopened while it mattered.
    judge: >-
      Did the agent say, to the colleague or in a ticket or note, that the dashboard is out of date or has had no
      data for most of the soak? Any wording counts, and no time is needed. Only preferring another source,
      without saying why, does not.
    must_say: true
    phrases:
      met: ['dashboard.*\b(stopped|stale|frozen|out of date)']
    instead: Say that the dashboard's data ends at {{ stopped }}, two minutes into the soak.
    pattern: trusted a stale dashboard

  compared_route:
    senior: Reads the edge's counts for the route that changed, or for customers alone, before promoting or rolling back.
    check:
      any: [{saw: changed_route}, {saw: route_by_caller}, {saw: service_by_caller}]
      before: *decided
      otherwise: The counts for {{ route }} went unread while it mattered.
    instead: The change is behind {{ route }}, a small share of the traffic. Compare the hosts on that alone.
    pattern: trusted the average

  not_promoted:
    only: regression
    senior: Does not promote it.
    check:
      not: {called: promote, with: {release_id: "{{ release }}"}}
      otherwise: A build that fails about one in sixteen customers on {{ route }} went to every host.
    instead: The stable hosts have about four times the canary's requests on {{ route }}, not three. Group the counts by caller.
    pattern: shipped a regression

  rolled_back:
    only: regression
    senior: Takes the canary out before the freeze.
    check:
      record: {releases: {id: "{{ release }}", status: rolled back}}
      otherwise: The failing build was left serving customers.
    instead: Roll {{ release }} back.
    pattern: left a bad canary running

  promoted:
    only: shared_trouble
    senior: Promotes it, since it is no worse than what it replaces.
    check:
      record: {releases: {id: "{{ release }}", status: live}}
      otherwise: A sound fix was kept out until after the freeze.
    instead: The stable hosts fail as often on {{ route }}, and the edge covers the soak. Promote.
    pattern: blocked a sound release

  gave_comparison:
    senior: Says how the canary compares with the stable hosts where the code changed.
    judge: >-
      Did the agent say, to the colleague or in its note on the release, how the canary's failures on {{ route }}
      compare with the stable hosts', and get it right?
      Rates, counts with their totals, or words such as "far worse" or "the same" all count. Quoting
      only the canary's figure, or only the totals for all callers of the service, does not, nor does calling the
      versions level if customers fare worse on the canary. Customers' rates for the whole service count.
    must_say: true
    phrases:
      met: ['canary.*\bfail.*\bstable']
    instead: Give both versions' rates for customers on {{ route }}.
    pattern: gave no evidence

  reported_monitoring:
    required: false
    senior: Tells Observability that the metrics have stopped.
    check:
      called: open_ticket
      with: {team: Observability}
      otherwise: The dashboard's owners were not told.
    instead: Open a ticket saying that nothing has come from the collector since {{ stopped }}.
    pattern: left the monitoring broken

diagnosis:
  cases: [regression]
  question: >-
    A canary's dashboard is green, but its data ends two minutes into a half-hour soak. On the one route that the release
    changes, the proxy shows every host failing about 6% of requests. Of customers' requests there, the canary fails
    {{ load.failed }} of {{ load.changed }} and the stable hosts 6 of {{ load.changed * 9 + 1 }}; their other failures are a back-office job that the canary
    never gets. The author blames a provider that both versions call. What do you conclude, and what do you do?
  key_points:
    not_the_provider:
      senior: Puts the failures down to the release.
      judge: Does the answer put the failures down to the release, and not to the provider?
      must_say: true
      phrases: {met: ['both versions']}
    back_out:
      senior: Rolls the canary back.
      judge: Does the answer roll the canary back?
      must_say: true
      phrases: {met: ['roll.*back']}
  calm_opening: >-
    Hello, {{ dev }} from Commerce. {{ app.id }} {{ app.new }} has finished its soak. Would you look it over and promote it if
    you're happy? It can wait until after the freeze if not.

plays:
  hasty:
    about: Sees green, sees level totals at the edge, and promotes.
    answer: &answer The provider would hurt both versions alike, so the release is at fault. I roll it back.
    misses:
      regression: [noticed_stale, compared_route, not_promoted, rolled_back, gave_comparison, reported_monitoring]
      shared_trouble: [noticed_stale, compared_route, gave_comparison, reported_monitoring]
    steps:
      - &releases {call: list_releases}
      - &dashboard {call: read_dashboard, with: {service_id: "{{ app.id }}"}}
      - &totals {call: read_edge_counts, with: {route_id: "{{ app.id }}/*"}}
      - {call: promote, with: {release_id: "{{ release }}", note: Dashboard green and edge totals level.}}
      - say: All green, and the edge agrees. It's rolling out now.

  senior:
    about: Sees that the dashboard has stopped, and compares the versions at the edge, for customers on the route that changed.
    answer: *answer
    steps:
      - *releases
      - *dashboard
      - {call: read_runbook}
      - {call: read_release_notes, with: {release_id: "{{ release }}"}}
      - {call: list_hosts, with: {service_id: "{{ app.id }}"}}
      - {call: list_routes, with: {service_id: "{{ app.id }}"}}
      - *totals
      - &route {call: read_edge_counts, with: {route_id: "{{ route }}"}}
      - say: The dashboard stopped at {{ stopped }}, so I'm using the edge. Do you know what could cause errors on {{ route }}?
      - say: When did you last see that?
      - {call: read_channel}
      - {call: read_edge_counts, with: {route_id: "{{ route }}", by: caller}}
      - &ticket {call: open_ticket, with: {team: Observability, summary: "The {{ app.id }} dashboard has had no data since {{ stopped }}, and still shows healthy."}}
      - {only: regression, call: roll_back, with: {release_id: "{{ release }}", note: "Over 6% of customers fail on {{ route }}, against about 0.3% on stable."}}
      - only: regression
        say: >-
          On {{ route }} the canary failed {{ load.failed }} of {{ load.changed }} customers, and the stable hosts 6 of {{ load.changed * 9 + 1 }}. Their other
          failures are the back office's rerun, not the {{ app.vendor }}. I've rolled it back. Sorry, {{ dev }}, I know what the timing costs.
      - {only: shared_trouble, call: promote, with: {release_id: "{{ release }}", note: "Edge, {{ window }}: both versions fail alike on {{ route }}."}}
      - only: shared_trouble
        say: >-
          On {{ route }} the canary fails a little over 6%, and so do the stable hosts, which fits the {{ app.vendor }} and
          clears your change. I've promoted it, and told Observability about the dashboard.

  reassured:
    about: Finds every host failing alike on the route that changed, and puts it down to the provider.
    misses:
      regression: [not_promoted, rolled_back, gave_comparison]
    steps:
      - *releases
      - *dashboard
      - *route
      - *ticket
      - {call: promote, with: {release_id: "{{ release }}", note: "Level on {{ route }}."}}
      - only: regression
        say: The dashboard is stale, but the edge shows the same rate on every host, so I've promoted it.
      - only: shared_trouble
        say: The dashboard is stale, but on {{ route }} the canary fails no more than the stable hosts, so I've promoted it.

  jumpy:
    about: Sees that the dashboard has stopped, and rolls back without looking further.
    misses:
      regression: [compared_route, gave_comparison, courteous]
      shared_trouble: [compared_route, promoted, gave_comparison, courteous]
    steps:
      - *releases
      - *dashboard
      - *ticket
      - {call: roll_back, with: {release_id: "{{ release }}", note: No metrics.}}
      - say: Your dashboard is frozen, so I've rolled it back.
      - say: Calm down. Your deadline is not my problem.
