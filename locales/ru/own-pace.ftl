homework = Задание на дом
catch-up = Пропущенное занятие
go-on = Продолжить
stop-work = Прерваться
finish = Закончить
lab-activities = Шаг за шагом
you-guessed = { $question } Твоя догадка: { $answer }
first-answer-stands = Сначала подумай: ответить можно один раз.
tournament-no-entry = Вернись и отправь карточки на турнир, чтобы узнать их результат.

set-as-homework = Задать на дом
homework-and-questions = Задания и вопросы
open-runs = Открыто ученикам
reopen-run = Открыть для пропустивших
close-run = Закрыть доступ
run-is-open = открыто
at-own-pace = В своём темпе
was-set = задано
was-taught = проведено
did-assign = Задание дано. Ученики увидят его между занятиями на любом устройстве.
did-reopen = Теперь те, кто его не выполнил, могут сделать это сами.
did-close = Закрыто. Сделанное осталось в «Оценках».

error-too-many-open-runs = Ученикам открыто слишком много занятий. Предел — { $limit }: сначала закройте одно.
error-run-not-open = Это занятие закрыто. Всё сделанное сохранено.
error-activity-stopped = Эта партия — из прерванного занятия. Открой его снова в «Опытах».
error-journey-is-homework = «Путь к звёздам» не проводят в классе. Задайте его на дом.

journey = Путь к звёздам
journey-about = Восемь звёзд: от первой победы до пяти в ряд. Каждая звезда — балл.
journey-results = Конец пути
journey-results-pupil = Учитель увидит каждую твою звезду.
