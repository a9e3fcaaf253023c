"""Asking the solver, which lives in a worker. It is given only a Board and a public pool."""

from hangman.engine.board import Board, Clue, Guess
from hangman.engine.codec import from_json, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import compact, parse_object
from hangman.engine.hosts import EvilHost
from hangman.engine.pool import Pool
from hangman.model.word_files import Par, WordFiles
from hangman.robot.knowledge import file_name
from hangman.solver.questions import Question, Reply
from hangman.text import tr
from hangman.ui.ports import Platform
from hangman.ui.tasks import Tasks


class SolverClient:
    def __init__(self, platform: Platform, tasks: Tasks) -> None:
        self._platform = platform
        self._tasks = tasks
        self._is_started = False

    def start(self) -> None:
        """Start the worker now, so that its downloads wait for no guess, and no guess for them."""
        if not self._is_started:
            self._is_started = True
            self._tasks.spawn(self.best_play(Pool.of(["a"]), Board("_"), "evil"))

    async def _ask(self, pool: Pool | str, question: Question) -> Reply | None:
        try:
            text = pool if isinstance(pool, str) else pool.text
            reply = await self._platform.think(compact(to_json(question)), text)
        except InputError:
            return None
        return from_json(Reply, parse_object(reply))

    async def decision(self, pool: Pool, board: Board, guess: Guess) -> tuple[Clue, bool] | None:
        """Perfect's clue, and whether it is proved. None if the solver can't run."""
        reply = await self._ask(pool, Question(board, guess))
        return (reply.clue, reply.is_proved) if reply and reply.clue else None

    async def perfect_answer(self, pool: Pool, board: Board, guess: Guess) -> tuple[Clue, bool]:
        """With no solver, the host plays as Evil does."""
        decision = await self.decision(pool, board, guess)
        return decision or (EvilHost(pool).answer(board, guess), False)

    async def sure_letter(self, pool: Pool, board: Board, host: str, par: Par | None) -> str:
        """A letter that keeps a sure win, the hint's own if it does. Empty if none is known."""
        has_enough = par is not None and par.misses < board.rules.total_lives
        opening = par.line if par and has_enough else ""
        reply = await self._ask(
            pool,
            Question(
                board, hint=host, opening=opening, par=par.misses if par and has_enough else None
            ),
        )
        return reply.letter if reply else ""

    async def robots_move(self, files: WordFiles, board: Board) -> Reply:
        """One file serves every word of a language, so no request depends on a word."""
        text = await files.text(files.current(file_name(board.alphabet)))
        if reply := await self._ask(text, Question(board, is_for_robot=True)):
            return reply
        raise InputError(tr("The robot couldn’t start. Check your connection."))

    async def best_play(self, pool: Pool, board: Board, host: str) -> Par | None:
        """A fixed word could be any survivor, so being sure of it means beating Perfect."""
        question = Question(board, opponent="evil" if host == "evil" else "perfect")
        reply = await self._ask(pool, question) if pool.survivors(board) else None
        return Par(reply.misses, reply.at_least, reply.letter) if reply else None
