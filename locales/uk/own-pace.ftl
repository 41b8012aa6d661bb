homework = Завдання додому
catch-up = Пропущене заняття
go-on = Продовжити
stop-work = Перерватися
finish = Завершити
lab-activities = Крок за кроком
you-guessed = { $question } Твоя здогадка: { $answer }
first-answer-stands = Спершу подумай: відповісти можна один раз.
tournament-no-entry = Повернися й надішли картки на турнір, щоб дізнатися їхній результат.

set-as-homework = Задати додому
homework-and-questions = Завдання та питання
open-runs = Відкрито учням
reopen-run = Відкрити для тих, хто пропустив
close-run = Закрити доступ
run-is-open = відкрито
at-own-pace = У своєму темпі
was-set = задано
was-taught = проведено
did-assign = Завдання дано. Учні побачать його між заняттями на будь-якому пристрої.
did-reopen = Тепер ті, хто його не виконав, можуть зробити це самі.
did-close = Закрито. Зроблене лишилося в «Оцінках».

error-too-many-open-runs = Учням відкрито забагато занять. Межа — { $limit }: спершу закрийте одне.
error-run-not-open = Це заняття закрите. Усе зроблене збережено.
error-activity-stopped = Ця гра — з перерваного заняття. Відкрий його знову в «Дослідах».
error-journey-is-homework = «Шлях до зірок» не проводять у класі. Задайте його додому.

journey = Шлях до зірок
journey-about = Вісім зірок: від першої перемоги до п’яти в ряд. Кожна зірка — бал.
journey-results = Кінець шляху
journey-results-pupil = Учитель побачить кожну твою зірку.
