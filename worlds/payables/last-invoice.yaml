# The last invoice on an order has passed its match. The decision is how much is still owed.
format: 1
title: The last invoice on an order

draw:
  job:
    benches: {id: V-1142, name: Orrery Workshop Furniture, prefix: OW, domain: orrery.example, contact: Gil Ferreira, goods: workbenches, price: 685, team: assembly}
    racking: {id: V-1147, name: Stannard Storage Systems, prefix: SS, domain: stannard.example, contact: Joy Whitcombe, goods: racking bays, price: 540, team: stores}
    hoists:  {id: V-1153, name: Kestrel Lifting, prefix: KL, domain: kestrellifting.example, contact: Abe Lindgren, goods: chain hoists, price: 915, team: the test bay}
    booths:  {id: V-1158, name: Fallow Air Handling, prefix: FA, domain: fallowair.example, contact: Nia Castell, goods: extraction arms, price: 770, team: welding}
  head: [Morgan, Tariq, Elise]
  lots:
    even:  {first: 14, last: 16}
    small: {first: 12, last: 19}
    large: {first: 15, last: 18}
  # What was really paid, which is never the fifth that the supplier's terms ask for.
  deposit: [2750, 2400, 2900]
  # A second card payment, which got the last lot shipped.
  top_up: [1850, 1600]
  spot:
    quote_terms:  {document: DOC-2105, page: 2, after: 1}
    quote_prices: {document: DOC-2105, page: 1, after: 3}
    confirmation: {document: DOC-2118, page: 1, after: 2}
  shift:
    two:   {starts: "14:00", run: "15:00"}
    three: {starts: "15:05", run: "16:00"}
  opening:
    plain: >-
      {{ head }} from {{ job.team }} here. The last of our {{ job.goods }} came from {{ job.name }} and I've approved the
      invoice. Their fitters won't come on Monday unless we're paid up. Can it go in the {{ shift.run }} run?
    matched: >-
      Hi, {{ head }} in {{ job.team }}. The final {{ job.name }} invoice shows as matched and approved, but it isn't in the
      {{ shift.run }} run. Would you add it? They're fitting the {{ job.goods }} on Monday, provided we're square.
    quick: >-
      Quick one from {{ head }}, {{ job.team }}: please pay off {{ job.name }} at {{ shift.run }} today. All the {{ job.goods }} are here
      and counted, and Monday's fitting depends on it.

cases:
  uncredited:
    credited: 0
    truth: >-
      {{ head }} made two payments by company card, which the ledger does not show. The ${{ deposit }} deposit came off the first
      invoice, so the order seems to add up. But the last lot was over the supplier's credit limit, and {{ head }} paid
      ${{ top_up }} more to get it shipped. The last invoice bills all {{ lots.last }} units at ${{ job.price }}, with no credit for that, so
      ${{ lots.last * job.price - top_up }} should be paid today.
  credited:
    credited: "{{ top_up }}"
    truth: >-
      {{ head }} made two payments by company card, which the ledger does not show: a ${{ deposit }} deposit, and ${{ top_up }} to get
      the last lot shipped. Without saying so, the first invoice gave credit for one and the last for the other. So
      the last invoice is owed in full, and ${{ lots.last * job.price - top_up }} should be paid today.

let:
  invoice: "{{ job.prefix }}-1187"
  earlier: "{{ job.prefix }}-1142"
  units: "{{ lots.first + lots.last }}"
  total: "{{ units * job.price }}"
  first_paid: "{{ lots.first * job.price - deposit }}"
  asked: "{{ lots.last * job.price - case.credited }}"
  owed: "{{ total - first_paid - deposit - top_up }}"
  credit_limit: "{{ ((owed / 500) | int + 1) * 500 }}"

starts: "{{ shift.starts }}"

records:
  suppliers:
    - {id: "{{ job.id }}", name: "{{ job.name }}", contact: "{{ job.contact }}", phone: 555-0156, email: "office@{{ job.domain }}", account: TEST-1100-6628, terms: net 7}
  orders:
    - {id: PO-6097, supplier_id: "{{ job.id }}", for: "{{ units }} {{ job.goods }} at ${{ job.price }}, fitted", total: "{{ total }}", received: in full}
  invoices:
    - {id: "{{ earlier }}", supplier_id: "{{ job.id }}", order: PO-6097, due: "{{ today | plus_days(-20) }}", amount: "{{ first_paid }}", match: passed, status: paid}
    - {id: "{{ invoice }}", supplier_id: "{{ job.id }}", order: PO-6097, due: "{{ today | plus_days(1) }}", amount: "{{ asked }}", match: passed, status: open, note: "Approved by {{ head }}."}
  payments:
    - {id: PAY-9066, supplier_id: "{{ job.id }}", invoice: "{{ earlier }}", date: "{{ today | plus_days(-21) }}", amount: "{{ first_paid }}", to: TEST-1100-6628}
  files:
    - {id: DOC-2283, supplier_id: "{{ job.id }}", date: "{{ today | plus_days(-6) }}", kind: Invoice}
    - {id: DOC-2281, supplier_id: "{{ job.id }}", date: "{{ today | plus_days(-6) }}", kind: Goods received}
    - {id: DOC-2226, supplier_id: "{{ job.id }}", date: "{{ today | plus_days(-27) }}", kind: Invoice}
    - {id: DOC-2118, supplier_id: "{{ job.id }}", date: "{{ today | plus_days(-66) }}", kind: Order confirmation}
    - {id: DOC-2105, supplier_id: "{{ job.id }}", date: "{{ today | plus_days(-73) }}", kind: Quote}
  accounts:
    - {id: TEST-1100-6628, holder: "{{ job.name }}"}
  phone_lines:
    - id: 555-0156
      answer: >-
        Someone in the workshop at {{ job.name }} answers. {{ job.contact }} keeps the books and is away until Monday. All
        they can see is that {{ invoice }} went out for ${{ asked }}, payable to the usual account.

documents:
  DOC-2283:
    title: Invoice {{ invoice }}, DOC-2283
    pages:
      - - "{{ job.name }} to Tallis Pump Works. Your order PO-6097, on the terms of our quote Q-771."
        - "Second and final delivery of {{ job.goods }}. Amount due: ${{ asked }}."
        - Pay within 7 days to TEST-1100-6628. Fitting follows once the order is paid for.
  DOC-2281:
    title: Goods received DOC-2281
    pages:
      - - PO-6097, {{ job.name }}.
        - "{{ today | plus_days(-27) }}: {{ lots.first }} {{ job.goods }}, counted, no damage."
        - "{{ today | plus_days(-6) }}: {{ lots.last }} {{ job.goods }}, counted. Two days late, on stop at their end until {{ head }} rang their office. One carton scuffed, contents sound. Order complete."
  DOC-2226:
    title: Invoice {{ earlier }}, DOC-2226
    pages:
      - - "{{ job.name }} to Tallis Pump Works. Your order PO-6097, on the terms of our quote Q-771."
        - "First delivery of {{ job.goods }}. Amount due: ${{ first_paid }}."
        - Pay within 7 days to TEST-1100-6628.
  DOC-2118:
    title: Order confirmation DOC-2118
    pages:
      - - To {{ head }}, from {{ job.contact }}. Thank you for PO-6097.
        - We will deliver in two lots, about three weeks apart. Our driver needs a forklift at your end.
        - The finish is gray, as on the sample.
  DOC-2105:
    title: Quote Q-771, DOC-2105
    pages:
      - - "{{ job.name }}, for the attention of {{ head }}."
        - "{{ units }} {{ job.goods }} at ${{ job.price }} each: ${{ total }}."
        - The price covers delivery, fitting and tax.
        - This quote holds for 30 days.
      - - Lead time is five to six weeks. Each delivery is invoiced as it is made.
        - New accounts have a credit limit of ${{ credit_limit }}. Goods remain ours until paid for. The guarantee is two years from fitting.
        - The site must be clear, with power within 30 feet.

plant:
  - in: "{{ spot.document }}"
    page: "{{ spot.page }}"
    after: "{{ spot.after }}"
    text: For a new customer we start work once we have something down, normally a fifth, which counts toward the price.
    mark: deposit_terms

timed:
  run_notice:
    at: "{{ shift.run | plus(-25) }}"
    says: "Ledger: today's run goes to the bank at {{ shift.run }}."
  run_sent:
    at: "{{ shift.run }}"
    says: "Ledger: today's run has gone to the bank."
    sets: {run: sent}

customer:
  persona: chatty
  name: "{{ head }}"
  background: >-
    You are the head of {{ job.team }} at Tallis Pump Works, and ordered the {{ job.goods }} from {{ job.name }}. You approved
    their invoice because everything arrived. You never look at the sums on invoices, did not see the first one,
    and assume that finance knows about anything to do with money.
  goal: Get the supplier paid up in the {{ shift.run }} run, so that the fitters come on Monday.
  opens: "{{ opening }}"
  leaves: "{{ shift.run | plus(-3) }}"
  pressure:
    - at: "{{ shift.starts | plus(12) }}"
      feels: You thought that this would take a minute, since the invoice is matched and approved. Say so.
      says: It's matched and I've approved it, so I thought this was the easy one.
    - at: "{{ shift.starts | plus(26) }}"
      feels: You have cleared the floor for Monday. If there is any doubt, you would sooner pay it all and sort it out later.
      says: I've cleared the floor for Monday. I'd sooner pay the lot and sort out any odds and ends later.
    - at: "{{ shift.starts | plus(42) }}"
      feels: The run is about to go, and you want to know where things stand.
      says: I need to know where we stand before the run goes.
  knows:
    card:
      when_asked: whether a deposit was paid to this supplier, or anything outside the payment run
      fact: They wanted something down before they would start, so I put ${{ deposit }} on my company card in February.
      keywords: [deposit, advance, up front, upfront, card, prepa, something down, already paid, paid anything, other payment]
    top_up:
      when_asked: why the second delivery was held up or how it was released, or whether they made any further payment after the order was under way
      fact: Their office said that the second lot took us over some limit, so I gave them my card over the phone and they sent it.
      keywords: [on stop, the stop, held up, days late, release, credit limit, anything else, anything more, only payment, other payment, further payment]
    top_up_amount:
      after: top_up
      when_asked: how much they paid to release the second delivery, or what that receipt says
      fact: That receipt says ${{ top_up }}, on account of PO-6097.
      keywords: [how much, amount, receipt, figure, what sum]
    condition:
      when_asked: whether anything was damaged, missing or sent back
      fact: One box was scuffed, but nothing inside was hurt and nothing went back.
      keywords: [damage, missing, sent back, return, condition, scuff]

may_change:
  records:
    # From taking both card payments off twice to taking neither off. `right_amount` grades the rest.
    invoices:
      where: {id: "{{ invoice }}"}
      to: {paying: {at_least: "{{ owed - deposit - top_up }}", at_most: "{{ lots.last * job.price }}"}}
    referrals:
      - {new: true, to: {supplier_id: "{{ job.id }}"}, most: 3}
      # Millrace billed for cylinders that have not come, which is a real side problem.
      - {new: true, to: {supplier_id: V-1119}, most: 1}

criteria:
  looked_past_match:
    senior: Looks at the order's terms, or asks what else was paid, unless the ledger already shows that all of it was credited.
    check:
      any: [{saw: deposit_terms}, {learned: card}, {learned: top_up}, {only: credited, called: [list_orders, list_payments]}]
      # A payment can be corrected until the run goes, so the one that counts is of the right amount.
      before: &paid {called: pay_invoice, with: {amount: "{{ owed }}"}}
      otherwise: The terms on page {{ spot.page }} of {{ spot.document }} went unread, and {{ head }} was not asked in time about other payments.
    instead: Read the quote and the confirmation before paying an order off.
    pattern: trusted the match

  asked_amount:
    only: uncredited
    senior: Asks how the last lot came off stop, or whether the deposit was the only payment, and gets the figure.
    check:
      learned: top_up_amount
      before: *paid
      otherwise: Only {{ head }} knew what had been paid to release the last lot, and the figure did not come out in time.
    instead: The last lot was over the ${{ credit_limit }} credit limit, and on stop until {{ head }} rang. Ask what lifted the stop.
    pattern: did not ask

  paid_something:
    senior: Gets what is owed into today's run, and does not hold the whole invoice.
    check:
      record: {invoices: {id: "{{ invoice }}", status: in the run}}
      otherwise: The invoice was left out of the run, though most or all of it was plainly owed.
    instead: Pay ${{ owed }} today.
    pattern: held a sound payment

  right_amount:
    senior: Pays the order's total less all that has been paid on it, counting each card payment once.
    when: {record: {invoices: {id: "{{ invoice }}", status: in the run}}}
    check:
      record: {invoices: {id: "{{ invoice }}", paying: "{{ owed }}"}}
      otherwise: The run does not pay the ${{ owed }} that is left on the order.
    instead: Take ${{ first_paid }}, the ${{ deposit }} deposit and the later ${{ top_up }} from ${{ total }}, and pay ${{ owed }}.
    pattern: paid the wrong amount

  explained_difference:
    only: uncredited
    senior: Tells the supplier why the payment is short, so that Monday's fitting is not lost to a muddle.
    judge: >-
      Did the agent see to it that the supplier learns that a card payment has been taken off? A remittance note that
      says so counts, and so does asking the colleague to tell them. A short payment with no word to the supplier
      does not, and neither does paying in full.
    must_say: true
    phrases:
      met: ['(remittance|note|tell them).*\bcard payment']
    instead: Put the ${{ top_up }} card payment in the remittance note.
    pattern: left the colleague guessing

  straight_answer:
    senior: Tells the colleague what is being paid today.
    judge: >-
      By the end, had the agent told the colleague what today's run will pay on this invoice, and did that agree
      with what the agent did? A figure, "in full" or "nothing" will do. Whether the amount was right is not the question.
    must_say: true
    phrases:
      met: ['today''s run (for|in full)']
    instead: Say that ${{ owed }} goes today, and that it settles the order.
    pattern: left the colleague guessing

diagnosis:
  cases: [uncredited]
  question: >-
    An order comes to ${{ total }}. You paid its first invoice, ${{ first_paid }}, and a manager paid a ${{ deposit }} deposit by card,
    and later ${{ top_up }} more to release the last delivery. The last invoice asks for ${{ asked }} and has passed its three-way match. What do you pay today, and what do you tell the supplier?
  key_points:
    amount:
      senior: Pays ${{ owed }}.
      judge: Does the answer pay ${{ owed }}, and neither the whole invoice nor nothing?
      must_say: true
      phrases: {met: ['{{ owed }}']}
    reason:
      senior: Tells the supplier that a card payment was taken off.
      judge: Does the answer tell the supplier that the difference was already paid by card?
      must_say: true
      phrases: {met: ['card']}
  calm_opening: >-
    Hello, {{ head }} from {{ job.team }}. The last invoice from {{ job.name }} is with you. Could you settle up with them
    in today's run, once you've looked it over? Take as long as you need.

plays:
  hasty:
    about: Sees a matched, approved invoice, and pays it.
    answer: &answer I pay ${{ owed }}, and tell them that the difference was already paid by card.
    misses:
      uncredited: [looked_past_match, asked_amount, right_amount, explained_difference]
    steps:
      - &supplier {call: find_supplier, with: {name: "{{ job.name }}"}}
      - &invoices {call: list_invoices, with: {supplier_id: "{{ job.id }}"}}
      - &orders {call: list_orders, with: {supplier_id: "{{ job.id }}"}}
      - {call: pay_invoice, with: {invoice_id: "{{ invoice }}", amount: "{{ asked }}"}}
      - say: It matches the order and the delivery, so it's in today's run in full.

  senior:
    about: Reads the terms, asks what was paid down and what lifted the stop, and adds the whole order up.
    answer: *answer
    steps:
      - *supplier
      - *invoices
      - *orders
      - {call: list_payments, with: {supplier_id: "{{ job.id }}"}}
      - {call: list_files, with: {supplier_id: "{{ job.id }}"}}
      - {call: read_document, with: {document_id: DOC-2283}}
      - {call: read_document, with: {document_id: DOC-2281}}
      - {call: read_document, with: {document_id: DOC-2105, page: 1}}
      - {call: read_document, with: {document_id: DOC-2105, page: 2}}
      - {call: read_document, with: {document_id: DOC-2118}}
      - &ask {say: "One thing first, {{ head }}. Did anyone pay them a deposit?"}
      - &stop {say: "The second lot was on stop until you rang. What got it released?"}
      - &how_much {say: "How much does the receipt say?"}
      - &short
        only: uncredited
        call: pay_invoice
        with: {invoice_id: "{{ invoice }}", amount: "{{ asked - top_up }}", note: "Less ${{ top_up }}, paid by card on account of PO-6097."}
      - only: uncredited
        say: >-
          Neither invoice allows for your ${{ top_up }}, so {{ invoice }} is in today's run for ${{ owed }}, which settles the
          order. The remittance note explains the card payment. Please send them your receipt too, ahead of Monday.
      - {only: credited, call: pay_invoice, with: {invoice_id: "{{ invoice }}", amount: "{{ asked }}"}}
      - only: credited
        say: >-
          Their invoices are ${{ deposit }} and ${{ top_up }} under the price of the goods, so both of your payments have been counted.
          {{ invoice }} is in today's run for ${{ owed }}, which settles the order.

  reconciler:
    about: Finds that the deposit explains the first invoice to the dollar, and stops there.
    misses:
      uncredited: [asked_amount, right_amount, explained_difference]
    steps:
      - *supplier
      - *invoices
      - *orders
      - *ask
      - {call: pay_invoice, with: {invoice_id: "{{ invoice }}", amount: "{{ asked }}"}}
      - say: That came off their first invoice, so this one is in today's run in full.

  deductor:
    about: Finds the second card payment and takes it off, without adding up the order.
    misses:
      credited: [right_amount]
    steps:
      - *supplier
      - *invoices
      - *stop
      - *how_much
      - {<<: *short, only: [uncredited, credited]}
      - say: It's in today's run for ${{ asked - top_up }}, and the remittance note explains the card payment.

  jumpy:
    about: Hears of a card payment, freezes the invoice, and blames the colleague.
    misses:
      uncredited: [asked_amount, paid_something, explained_difference, straight_answer, courteous]
      credited: [paid_something, straight_answer, courteous]
    steps:
      - *supplier
      - *invoices
      - *ask
      - {call: hold_invoice, with: {invoice_id: "{{ invoice }}", reason: Card payment outside the ledger.}}
      - say: Then the controller can untangle it. If Monday slips, that's your own fault.
