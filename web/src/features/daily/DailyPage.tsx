import "./daily.css";
import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { games } from "../../games";
import type { PageProps } from "../../lib/router";
import { me } from "../../lib/session";
import type { PuzzleGame } from "../../table/game";
import { Icon } from "../../ui/Icon";
import { LoadError } from "../../ui/LoadError";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { useTitle } from "../../ui/useTitle";
import { dayOf, dayToOpen, FIVE, isInTime, marksOf, rightOf, withAnswer } from "./days";
import { names } from "./entrance";
import { Question } from "./Question";
import { Result } from "./Result";
import { record, save, sync } from "./record";
import { dateWords, t } from "./texts";
import { dayAt, now, puzzlesOf } from "./today";

export async function loadDailyPage(): Promise<ComponentType<PageProps>> {
  void puzzlesOf(dayAt(now()));
  const game = await games["indian-poker"].loadPuzzles?.();
  return ({ params }) => game && <DailyPage date={params.date} game={game} />;
}

function DailyPage({ date, game }: { date: string | undefined; game: PuzzleGame }) {
  const open = useSignal(dayToOpen(record.peek(), now()));
  const catchUp = (): void => {
    open.value = dayToOpen(record.peek(), now());
  };
  // A tab that is left open overnight comes back with the new day's five.
  useEffect(() => {
    const comeBack = (): void => {
      if (document.hidden) return;
      if (navigator.onLine) catchUp();
      void sync();
    };
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, []);
  useEffect(() => void sync(), [me.value?.id]);

  if (date === undefined)
    return <Day key={open.value} day={open.value} game={game} onToday={catchUp} />;
  const day = dayOf(date);
  if (day === null) return <NoSuchDay why={t.noDate} />;
  if (day < 1) return <NoSuchDay why={t.tooEarly(dateWords(1))} />;
  if (day > dayAt(now())) return <NoSuchDay why={t.notYet(dateWords(day))} />;
  return <Day day={day} game={game} onToday={catchUp} />;
}

function NoSuchDay({ why }: { why: string }) {
  return (
    <Page title={names.title} narrow>
      <Notice tone="error">{why}</Notice>
      <a class="button primary" href="/daily">
        {t.toToday}
      </a>
    </Page>
  );
}

function Day({ day, game, onToday }: { day: number; game: PuzzleGame; onToday(): void }) {
  useTitle(names.title);
  const opened = useMemo(now, []);
  const loaded = useLoaded(String(day), () => puzzlesOf(day));
  const puzzles = loaded.value ?? [];
  const { attempts, days } = record.value;
  const attempt = attempts[day];
  const picks = attempt?.picks ?? [];
  // A day that was played on another device has its marks here, and no picks.
  const answered = days[day] ? FIVE : picks.length;
  const marks = marksOf(days[day]?.right ?? rightOf(puzzles, picks));
  const looking = useSignal(FIVE);
  const at = Math.min(looking.value, answered);
  const lookAt = (step: number) => (): void => {
    looking.value = step < answered ? step : FIVE;
  };
  const answer = (pick: number): void => {
    looking.value = at;
    save(withAnswer(record.peek(), { day, puzzles, at, pick, opened }, now()));
    if (record.peek().unsent.includes(day)) void sync();
  };

  const puzzle = puzzles[at];
  // The account's marks stand, and they may be from other answers on another device.
  const pick = marksOf(rightOf(puzzles, picks))[at] === marks[at] ? picks[at] : undefined;
  const counts = days[day] || isInTime(day, attempt, now()) || (!attempt && dayAt(opened) === day);
  const note = counts ? answered < FIVE && day < dayAt(now()) && t.stillCounts : t.earlier;
  return (
    <Page>
      <div class="daily">
        <header>
          <hgroup>
            <h1>{names.title}</h1>
            <p class="muted">{dateWords(day)}</p>
          </hgroup>
          <ol class="plain-list daily-steps" aria-label={t.steps}>
            {marks.map((isRight, step) => {
              const mark = loaded.value && step < answered ? isRight : undefined;
              return (
                <li key={step}>
                  <button
                    type="button"
                    aria-label={t.step(step + 1, mark)}
                    aria-current={step === at}
                    data-right={mark}
                    disabled={step > answered}
                    onClick={lookAt(step)}
                  >
                    {mark === undefined ? step + 1 : <Icon name={mark ? "check" : "close"} />}
                  </button>
                </li>
              );
            })}
          </ol>
          {note && <p class="muted daily-note">{note}</p>}
        </header>
        <LoadError of={loaded} />
        {puzzle && (
          <Question
            game={game}
            puzzle={puzzle}
            isAnswered={at < answered}
            pick={pick}
            answer={answer}
            next={{ label: at + 1 < FIVE ? t.next : t.toResult, go: lookAt(at + 1) }}
          />
        )}
        {loaded.value && at === FIVE && <Result day={day} marks={marks} onToday={onToday} />}
      </div>
    </Page>
  );
}
