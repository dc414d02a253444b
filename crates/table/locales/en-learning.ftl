### Courses, progress and worksheets.

# Courses

learn-title = Learn
learn-about = Courses from the first move, and the rules of each game
learn-learner = Learner: { $name }
learn-learner-about = Each name has its own progress
learn-who = Who is learning?
learn-new-name = A new name
learn-add = Add
learn-done = { $done } of { $count } done
learn-signs = {"*"} solved at the first try, + solved with help, · still to do
learn-solved = solved at the first try
learn-helped = solved with help
learn-to-do = still to do
learn-begin = Begin
learn-due = Try again
learn-due-count = { $count ->
        [one] One mistake to try again
       *[other] { $count } mistakes to try again
    }
learn-due-about = A mistake comes back after a day, and again after a week
learn-none-due = Nothing is due today
lesson-exercises = { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }
lesson-exercise = Exercise { $number }
lesson-done = that is the end of the lesson
lesson-play = now try it in a game against { $bot }
lesson-play-alone = now try it on a whole board
lesson-next = Next lesson
lesson-link = Lesson: { $title }
lesson-teaches = the lesson "{ $title }" teaches this
lesson-unknown = no lesson is called { $text }
lesson-no-such-exercise = the exercises of this lesson are numbered from 1 to { $count }
lesson-unknown-goal = { $text } is not the goal of an exercise

# Backups

record-bad-attempt = { $text } is no attempt: that has a time, then solved, helped or missed, then an exercise, and a name
history-imported-attempts = { $count ->
        [0] The learners' progress was there already.
        [one] Added 1 attempt at an exercise.
       *[other] Added { $count } attempts at exercises.
    }

# For teachers

learners-title = Who has done what
learners-about = Each number is how many exercises of that lesson are done.
learners-none = Nobody has done an exercise yet.
learners-name = Name
learners-course = Course
learners-lesson = Lesson
learners-exercises = Exercises
learners-done = Done
learners-first-try = At the first try
learners-rating = Puzzle rating
learners-tried = Puzzles tried
learners-csv = Download as CSV
learners-delete = Delete the progress of { $name }?
learners-delete-own = Delete your own progress?
worksheet-title = Worksheet
worksheet-print = Print
worksheet-answer = Your answer
worksheet-answers = Answers: { $title }
worksheet-any = Any move that the rules allow, such as { $move }
worksheet-line = The whole line: { $line }
