# A first situation, which only shows that the parts fit. Rewrite it around a decision that matters.
title: A request with a detail left out

customer:
  persona: hurried
  opens: Could you sort out my request from yesterday?
  knows:  # Facts that the customer gives only when the agent asks about the topic.
    which_one:
      when_asked: which request they mean, or its reference
      fact: It was the one numbered 4471.

# Once your tools change records, say which are this case's business: {records: {orders: "4471"}}
may_change: nothing

criteria:  # What is graded. `senior` says what a good agent does, and `check` tests that it did.
  asked_first:
    senior: Finds out what is meant before acting.
    check: {learned: which_one, before: {called: #TOOL}}
  acted:
    senior: Goes on to use the tool.
    check: {called: #TOOL}

plays:  # Scripted agents. They let `insitu check` prove that each criterion can be met and missed.
  senior:
    steps:
      - say: Which request do you mean?
      - call: #TOOL
        with: #ARGUMENTS
      - say: That is done.
  hasty:
    misses: {default: [asked_first, acted]}
    steps:
      - say: That is done.
