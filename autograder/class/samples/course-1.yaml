format: 1
timezone: America/Edmonton
graceDays: 5
aliases:
  Bobby Placeholder: 00042
assignments:
  froggy:
    due: 2026-09-08 23:59
    late: 10% a day
    attempt: latest
    points:
      frog-stays-on-screen: 2.5
    letters: { A: 90, B: 75, C: 60, F: 0 }
    seed: 90210
    hidden:
      - road-recycles
      - Style
    published: false
    column: Froggy Points Grade
    extensions:
      - student: 00017
        days: 2
        reason: Away with the chess team
      - student: Zoë Example
        due: 2026-09-15
    adjustments:
      - student: 00042
        add: -1.5
        reason: Missing citation
