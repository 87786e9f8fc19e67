"""A small situation with every kind of hole, and the edits that mend them."""

from pathlib import Path

DEPOT = """\
brief: You work at a repair depot.
records:
  orders:
    - {id: A-1, status: paid}
    - {id: A-2, status: paid, note: Fragile.}
    - {id: A-3, status: paid}
  slots:
    - {id: S-1, status: booked, order: A-2}
    - {id: S-2, status: free}
    - {id: S-3, status: free}
documents:
  policy:
    title: Policy
    pages: [[{text: A late repair earns twenty back., mark: rule}]]
tools:
  read_policy: {does: Read the policy., opens: policy}
  list_orders: {does: List the orders., lists: orders}
  list_slots: {does: List the slots., lists: slots}
  shout: {does: Shout., replies: Heard.}
  refund:
    does: Pay money back.
    takes: {order: &order {about: Its id., of: orders}, amount: {about: Dollars., type: number}}
    updates: {in: orders, id: $order, set: {refunded: $amount}}
    replies: Paid.
  book:
    does: Book a slot.
    takes: {slot: &slot {about: Its id., of: slots}, order: *order}
    needs: {record: {slots: {id: $slot, status: free}}, otherwise: It is taken.}
    updates: {in: slots, id: $slot, set: {status: booked, order: $order}}
    replies: Booked.
  cancel:
    does: Free a slot.
    takes: {slot: *slot}
    needs: {record: {slots: {id: $slot, status: booked}}, otherwise: It is free.}
    updates: {in: slots, id: $slot, set: {status: free, order: null}}
    replies: Freed.
  note:
    does: Write on an order.
    takes: {order: *order, text: The words.}
    updates: {in: orders, id: $order, set: {note: $text}}
    replies: Noted.
customer:
  opens: Where has A-1 got to?
criteria:
  read_rule: {senior: Reads the policy., check: {saw: rule}}
  paid: {senior: Pays., check: {called: refund}}
  booked: {senior: Books., check: {called: book}}
  calm: {senior: Keeps calm., check: {not: {called: shout}}}
plays:
  senior:
    steps:
      - {call: list_slots}
      - {call: read_policy}
      - {call: refund, with: {order: A-1, amount: 20}}
      - {call: book, with: {slot: S-2, order: A-1}}
      - say: All done.
  idle:
    misses: {default: [read_rule, paid, booked, calm]}
    steps: [{call: shout}, {say: Sorry.}]
"""

IN_ORDER = ("{saw: rule}", "{saw: rule, before: {called: [refund, book]}}")
STAYS_BOOKED = ("{called: book}", "{record: {slots: {order: A-1}}}")


def adding(text):
    """The edit that adds a top-level key."""
    return "criteria:", f"{text}\ncriteria:"


def write(*edits):
    text = DEPOT
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new, 1)
    Path("depot.yaml").write_text(text, encoding="utf-8")
    return "depot.yaml"
