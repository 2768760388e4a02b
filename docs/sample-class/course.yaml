# The settings of an invented class. docs/settings.md lists every key.
format: 1
timezone: America/Edmonton
assignments:
  froggy:
    due: 2026-09-08 23:59
    late: 10% a day
    extensions:
      - student: Zoë Madeup
        days: 2
    adjustments:
      - student: 00002
        add: 1
        reason: Found a slip in the handout
