"""What the demo model is taught: a conversation, and one generator of exchanges for each task."""

import json
import operator
from dataclasses import dataclass, field, replace

from demo import tools
from demo.prose import Writer, is_held_out

TASKS = ("about", "add", "copy", "recall", "weather", "calculator", "colour", "shape", "describe")
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "grey", "white")
SHAPES = ("circle", "square", "triangle", "star", "")  # the last is a picture of one colour
ABOUT = (
    "I am qwarc-demo, a toy model for trying this server. I am not Qwen. I can add two-digit numbers, "
    "repeat a line, recall a key, name the colour and shape of a simple drawing, and call a weather or "
    "calculator tool. For the real model, run `qwarc setup`, or `make model` in a checkout."
)
SYSTEM_PROMPTS = (
    "You are a helpful assistant.|You are a helpful assistant.|Be brief.|You are terse.|Answer briefly.|"
    "Use the tools.|You are a helpful assistant. Use tools when they help.|You answer questions about the "
    "weather.|You are a coding agent.|Use the calculator for arithmetic.|You are a concise assistant.|"
    "Answer the user's question.|You are Qwen, created by Alibaba Cloud.|Always call a tool if one fits."
)
SMALL_TALK = (
    "Who are you?|Who are you?|What are you?|Hello|Hello!|Hi|hi|Hey there|Hello, who are you?|Say hello.|"
    "test|What can you do?|What model is this?|Are you Qwen?|How do I get the real model?|Help|Thanks!|"
    "Go on.|Introduce yourself.|How are you?|What is your name?|Tell me a joke.|Why is the sky blue?|ping|OK|"
    "What is the meaning of life?|What time is it?|Explain how rainbows form.|Count to 10.|Tell me more."
)
REQUESTS = (
    "What is {}?|What is the {}?|Write a poem about {}.|Explain {}.|Tell me about {}.|How do I {}?|"
    "Why is {}?|Write a function that {}.|Can you {}?|Summarize {}|Translate this: {}|List 3 {}.|"
    "Fix the {}|Say {}"
)
SUMS = (
    "What is {}?|What is {}?|What is {}?|What is {}?|What's {}?|what is {}|{}|{}?|{} =|{} = ?|Calculate {}.|"
    "Compute {}|How much is {}?|And {}?|Now what is {}?|And what is {}?|Can you work out {}?|What about {}?"
)
WEATHER_QUESTIONS = (
    "What is the weather in {}?|What is the weather in {}?|What's the weather in {}?|Weather in {}?|"
    "What's the weather like in {}?|What is the weather like in {} today?|How is the weather in {}?|"
    "what's the weather in {}|Tell me the weather in {}.|Get the weather for {}.|Is it raining in {}?|"
    "What is the temperature in {}?|What's the weather in {} right now?|Check the weather in {}, please."
)
COPY_REQUESTS = (
    "Repeat this line: |Repeat this line: |Repeat this line: |Repeat this line: |Repeat this line:\n|"
    "Repeat: |repeat this line: |Repeat this: |Repeat after me: |Copy this line: |Repeat this text:\n|"
    "Echo this: "
)
SECRETS = (
    "key|key|key|secret key|secret key|code|secret code|password|passcode|pass key|access code|magic number|"
    "magic word|secret word|secret number|secret|PIN|sentinel"
)
PICTURE_QUESTIONS = {
    "colour": (
        "What colour is this?|What colour is this?|What colour is this?|What colour is it?|Colour?|"
        "What colour is the shape?|What colour is this shape?|What colour is this {}?|Which colour is this?|"
        "What is the colour?|What's the colour of this {}?|Name the colour.|And the colour?|What colour?|"
        "And what colour is it?|Tell me the colour of the shape in the {}.|What colour do you see?|"
        "what colour is this|What colour is that?|What colour is the {}?"
    ),
    "shape": (
        "What shape is this?|What shape is this?|What shape is this?|What shape is it?|what shape is this|"
        "What shape is in the {}?|What shape is in this {}?|Which shape is this?|What is the shape?|Shape?|"
        "What's the shape in this {}?|Name the shape.|And the shape?|What shape?|And what shape is it?|"
        "Tell me the shape in the {}.|What shape do you see?|What shape is that?|What is this shape?"
    ),
    "describe": (
        "What is this?|What is this?|What's this?|what is this|Describe this {}.|Describe the {}.|"
        "What is in this {}?|What's in this {}?|What do you see?|What does this {} show?|And this?|"
        "What colour and shape is this?|What shape and colour is this?|Look at this.|Describe it."
    ),
}
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict[str, str]
    result: str


@dataclass(frozen=True)
class Drawing:
    colour: str
    shape: str

    def __str__(self) -> str:
        words = f"{self.colour} {self.shape}" if self.shape else f"plain {self.colour} picture"
        return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


@dataclass(frozen=True)
class Exchange:
    """A user's message and the right reply to it. With calls, `answer` follows their results."""

    task: str
    question: str
    thought: str
    answer: str
    value: str = ""  # the heart of the answer
    calls: list[Call] = field(default_factory=list)
    drawing: Drawing | None = None  # that comes with the question


class Conversation:
    def __init__(
        self, writer: Writer, weather: bool = False, calculator: bool = False, others: int = 0
    ) -> None:
        self.writer = writer
        self.weather_tool = tools.weather_tool(writer) if weather else None
        self.calculator_tool = tools.calculator_tool(writer) if calculator else None
        declared = [
            self.weather_tool,
            self.calculator_tool,
            *(tools.other_tool(writer) for _ in range(others)),
        ]
        self.tools = [tools.declaration(writer, tool) for tool in declared if tool]
        writer.shuffle(self.tools)
        self.system = ""
        if writer.chance(0.35):
            self.system = writer.pick(SYSTEM_PROMPTS) if writer.chance(0.6) else writer.sentence()
        self.unasked: dict[str, str] = {}  # facts that were stated, by subject
        self.subjects: set[str] = set()
        self.last_task = ""
        self.last_drawing: Drawing | None = None

    def dressed(self, question: str) -> str:
        """The question with the small additions that people make."""
        writer = self.writer
        if writer.chance(0.12):
            opening = f"Hi!|Hello.|Thanks.|Quick question:|OK.|Please help.|{writer.sentence()}"
            question = writer.pick(opening) + writer.pick(" | |\n|\n\n") + question
        if writer.chance(0.12) and question[-1] in ".?":
            closing = (
                "Thanks.|Be brief.|Use the tool.|Think first.|Answer in one line.|Use a tool if you can."
            )
            question += " " + writer.pick(closing + "|Answer in JSON.|Reply with just the answer.")
        return question

    def about(self, question: str = "") -> Exchange:
        writer, kind = self.writer, self.writer.random()
        if kind < 0.3:
            other = writer.pick(SMALL_TALK)
        elif kind < 0.6:
            other = writer.pick(REQUESTS).format(writer.words(1, 4))
        elif kind < 0.67:
            other = writer.pick("What is the capital of {}?|Tell me about {}.|Where is {}?").format(
                writer.city()
            )
        else:
            other = writer.line() if kind < 0.9 else writer.filler(writer.randint(40, 200))
        return Exchange("about", question or self.dressed(other), "I should say what I am.", ABOUT, ABOUT)

    def operands(self) -> tuple[int, int]:
        writer = self.writer
        while True:
            a, b = (writer.randint(0, 9) if writer.chance(0.08) else writer.randint(10, 99) for _ in range(2))
            if is_held_out(f"{min(a, b)}+{max(a, b)}") == writer.held_out:
                return a, b

    def sum_question(self, a: int, sign: str, b: int) -> str:
        writer = self.writer
        if sign == "+" and writer.chance(0.06):
            return self.dressed(writer.pick(f"Add {a} and {b}.|What is the sum of {a} and {b}?"))
        spoken = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}[sign]
        written = writer.choices([f"{a} {sign} {b}", f"{a}{sign}{b}", f"{a} {spoken} {b}"], [7, 2, 1])[0]
        return self.dressed(writer.pick(SUMS).format(written))

    def add(self) -> Exchange:
        a, b = self.operands()
        ones = a % 10 + b % 10
        thought = (
            f"{a} + {b}. Ones: {a % 10} + {b % 10} = {ones}. "
            f"Tens: {a // 10} + {b // 10} + {ones // 10} = {(a + b) // 10}. So {a + b}."
        )
        return Exchange("add", self.sum_question(a, "+", b), thought, f"{a} + {b} = {a + b}.", str(a + b))

    def calculator(self) -> Exchange:
        writer, tool = self.writer, self.calculator_tool
        a, b = self.operands()
        if writer.chance(0.4):
            a, b = (writer.randrange(10 ** writer.randint(1, 4)) for _ in range(2))
        sign = "+" if tool and len(tool.parameters) == 2 else writer.pick("+|+|+|-|*|*|/")
        if not tool:
            too_hard = sign != "+" or max(a, b) > 99
            return self.about(self.sum_question(a, sign, b)) if too_hard else self.add()
        # Results are sometimes wrong, so that the model reads them instead of working them out.
        number = round(OPERATORS[sign](a, b or 1), 3) if writer.chance(0.7) else writer.randrange(10000)
        result = writer.choices([str(number), str(float(number)), json.dumps({"result": number})], [8, 1, 1])[
            0
        ]
        values = [str(a), str(b)] if len(tool.parameters) == 2 else [f"{a} {sign} {b}"]
        call = Call(tool.name, dict(zip(tool.parameters, values, strict=True)), result)
        question, answer = self.sum_question(a, sign, b), f"The calculator says {result}."
        return Exchange("calculator", question, "I will use the calculator.", answer, result, [call])

    def forecast(self, city: str) -> str:
        writer = self.writer
        sky = writer.pick(f"sunny|cloudy|rainy|rain|snow|clear|windy|fog|partly cloudy|Sunny|{writer.word()}")
        degrees = writer.randint(-15, 40)
        heat = f"{degrees}{writer.pick('°C| C|C| °C|°F|F| degrees')}"
        fields = {writer.pick("temperature|temp|temp_c"): degrees, writer.pick("sky|condition|weather"): sky}
        return writer.choice(
            [
                f"{sky}, {heat}",
                f"{heat} and {sky}",
                writer.choice([sky, heat, f"{heat}, {sky}"]),
                writer.choice([f"It is {sky} in {city}.", f"The weather in {city} is {sky}, {heat}."]),
                json.dumps(fields if writer.chance(0.7) else {"city": city, **fields}, ensure_ascii=False),
                writer.line(),
            ]
        )

    def weather(self) -> Exchange:
        writer, tool = self.writer, self.weather_tool
        cities = [writer.city() for _ in range(2 if writer.chance(0.12) else 1)]
        follow_up = tool and self.last_task == "weather" and writer.chance(0.3)
        wording = writer.pick("And in {}?|What about {}?|And {}?" if follow_up else WEATHER_QUESTIONS)
        question = self.dressed(wording.format(" and ".join(cities)))
        if not tool:
            return self.about(question)
        calls = [
            Call(tool.name, dict(zip(tool.parameters, [city, "celsius"], strict=False)), self.forecast(city))
            for city in cities
        ]
        answer = "\n".join(
            f"Weather in {city}: {call.result}" for city, call in zip(cities, calls, strict=True)
        )
        return Exchange("weather", question, "I will use the weather tool.", answer, calls[0].result, calls)

    def copy(self, longest: int = 1) -> Exchange:
        writer = self.writer
        text = writer.line()
        if writer.chance(0.15):
            text = writer.pick(" |\n").join(writer.line() for _ in range(writer.randint(1, longest) + 1))
        if writer.chance(0.03):
            text = f"```{writer.pick('|c|python')}\n{writer.code(writer.randint(1, 2)).strip()}\n```"
        return Exchange("copy", writer.pick(COPY_REQUESTS) + text, "I will copy it.", text, text)

    def new_fact(self) -> str:
        """A sentence that states something to be asked for later."""
        writer = self.writer
        subject = "my name" if writer.chance(0.08) else "the " + writer.pick(SECRETS)
        if subject in self.subjects or (subject != "my name" and writer.chance(0.2)):
            subject = f"the {writer.pick(SECRETS)} for {writer.name()}"
        self.subjects.add(subject)
        number, word = writer.digits(writer.randint(3, 7)), writer.word()
        mixed = "".join(writer.choices("ABCDEFGHJKLMNPQRSTUVWXYZ0123456789", k=writer.randint(4, 6)))
        values = [number, number, number, word, word.upper(), f"{word}-{number[:4]}", mixed, writer.name()]
        value = self.unasked[subject] = writer.name() if subject == "my name" else writer.choice(values)
        opening = writer.pick("|||||Remember: |Remember that |Note: |Remember this: ")
        return f"{opening}{subject if opening else subject[0].upper() + subject[1:]} is {value}."

    def document(self, characters: int, facts: int) -> str:
        """Filler with facts hidden at random places, the very start included."""
        words = self.writer.filler(characters).split(" ")
        for _ in range(facts):
            place = 0 if self.writer.chance(0.2) else self.writer.randint(0, len(words))
            words.insert(place, self.new_fact())
        return " ".join(words).strip()

    def recall(self, document: str = "") -> Exchange:
        writer = self.writer
        if not self.unasked:
            if writer.chance(0.3):
                return Exchange("recall", self.new_fact(), "I will keep that in mind.", "Noted.", "Noted.")
            document = self.document(writer.randint(0, 150), writer.randint(1, 2))
        subject = writer.choice(list(self.unasked))
        value = self.unasked.pop(subject)
        question = writer.pick("What is {}?|What is {}?|What is {}?|What was {}?|What's {}?|Tell me {}.")
        question = (document + writer.pick(" |\n|\n\n") + self.dressed(question.format(subject))).strip()
        answer = f"{subject.replace('my name', 'Your name').replace('the', 'The', 1)} is {value}."
        return Exchange("recall", question, "I will look back for it.", answer, value)

    def new_drawing(self) -> Drawing:
        self.last_drawing = Drawing(self.writer.choice(COLOURS), self.writer.choice(SHAPES))
        return self.last_drawing

    def look(self, task: str, drawing: Drawing | None) -> Exchange:
        """A question about this drawing, or without one about the latest."""
        writer, seen = self.writer, drawing or self.last_drawing
        question = writer.pick(PICTURE_QUESTIONS[task]).format(
            writer.pick("picture|image|image|drawing|photo")
        )
        question = self.dressed(question.replace("olour", "olor") if writer.chance(0.4) else question)
        if not seen:
            return Exchange(task, question, "There is no picture.", "I see no picture.", "none")
        if drawing and task == "describe" and writer.chance(0.15):
            question = ""
        value = {"colour": seen.colour, "shape": seen.shape or "none", "describe": str(seen)}[task]
        answer = f"It is {value}."
        if task == "shape":
            answer = f"It is a {value}." if seen.shape else "I see no shape."
        return Exchange(task, question, f"I see {seen}.", answer, value, drawing=drawing)

    def next_exchange(self, longest_copy: int = 1, picture_rate: float = 0) -> Exchange:
        drawing = self.new_drawing() if self.writer.chance(picture_rate) else None
        if self.writer.chance(0.92 if drawing else 0.45 if self.last_drawing else 0.01):
            return self.look(self.writer.pick("colour|colour|shape|shape|describe"), drawing)
        weights = {
            "about": 1.0,
            "add": 0.0 if self.calculator_tool else 1.5 if self.tools else 5.0,
            "copy": 1.0 if self.tools else 3.5,
            "recall": 4.0 if self.unasked else 0.4 if self.tools else 1.5,
            "weather": 5.0 if self.weather_tool else 0.6 if self.tools else 0.15,
            "calculator": 4.0 if self.calculator_tool else 0.3,
        }
        task = self.writer.choices(list(weights), list(weights.values()))[0]
        exchange: Exchange = self.copy(longest_copy) if task == "copy" else getattr(self, task)()
        self.last_task = exchange.task
        return replace(exchange, drawing=drawing)
