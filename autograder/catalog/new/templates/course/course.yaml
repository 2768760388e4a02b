# The course's settings. Every key is optional: see arcade-reference/docs/instructors.md.
format: 1
# name: Games 101
# timezone: America/Edmonton
# assignments:
#   my-game:
#     due: 2030-09-08 23:59
#     hidden: [] # ids of checks that count, and are cut out of what students get
#     skip: [] # ids of checks that do not exist for this course
