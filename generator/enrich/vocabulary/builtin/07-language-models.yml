version: 1
area: Language Models
topics:
  Large Language Models:
    description: Training, using and understanding language models.
    phrases: [language model|modeling, ChatGPT, GPT, GPT2|GPT3|GPT4, Llama, Llama2, MLLM]
    hints: [LM, PLM, BERT, instruction tuning|tuned, next-token, prompting, chain of thought, foundation model]
    acronyms: {LLM: large language model}
    exclude: [vision|visual language model|modeling]
  In-Context Learning:
    description: Learning a task from examples given in the prompt.
    phrases: [in-context, induction head, demonstration selection]
    hints: [few-shot prompting|prompt|example|demonstration]
    acronyms: {ICL: in-context learning}
    exclude: [in context of|free]
  Prompting and Fine-Tuning:
    description: Adapting pre-trained models with prompts, instructions or a few new parameters.
    weight: 0.9
    phrases: [prompt tuning|learning|engineering|optimization|design, instruction tuning|following|tuned,
      parameter-efficient, soft prompt, prefix tuning, instruction fine-tuning]
    hints: [fine-tuning, prompt, prompting, adapter, supervised fine-tuning]
    acronyms: {LoRA: low-rank adaptation, PEFT: parameter-efficient fine-tuning}
  Reasoning:
    description: Multi-step mathematical, logical, visual and commonsense reasoning by models.
    phrases: [reasoning, chain|tree of thought, math word problem]
    hints: [GSM8K, step by step, common-sense, mathematical problem, math, rationale, reasoner, self-consistency,
      deductive, theorem proving, arithmetic]
    acronyms: {CoT: chain of thought}
  Alignment and Preferences:
    description: Steering models toward what people want, using feedback and preferences.
    phrases: [human feedback|preference|value, preference optimization|learning|alignment|data, reward model|modeling,
      AI|value|LLM|safety alignment, reward hacking, preference-based, AI feedback, language model alignment]
    hints: [alignment, aligning, preference, helpfulness, harmless]
    acronyms: {RLHF: reinforcement learning from human feedback, DPO: direct preference optimization}
  Language Agents:
    description: Language models that use tools, browse, plan and act.
    phrases: [language|LLM|web|GUI agent, LLM based|powered agent, language model agent, agentic, function calling,
      tool learning|augmented|calling, external tool, web navigation, text-based game]
    hints: [tool use|usage, API, autonomous|AI agent]
  Factuality and Hallucination:
    description: What models know, when they make things up, and how to check or edit their facts.
    phrases: [hallucination, factuality, factual consistency|knowledge|error|accuracy|inconsistency, truthfulness,
      knowledge|model editing, knowledge conflict]
    hints: [factual, hallucinate, hallucinated, faithfulness, parametric knowledge, factually]
  Code and Program Synthesis:
    description: Writing, understanding and repairing programs and queries.
    phrases: [code generation|completion|search|summarization|model|LLM|translation|review|understanding,
      program synthesis|repair|induction, text-to-SQL, HumanEval, software engineering, code language model]
    hints: [programming language, program, SQL, bug, unit test, coding, code snippet, programmer, compiler]
    exclude: [linear|integer|logic|quadratic|convex|probabilistic|semidefinite program, sparse|predictive coding]
  Benchmarks and Evaluation:
    description: New datasets, test suites and ways to measure models.
    weight: 0.75
    phrases: [benchmarking, new|novel|comprehensive|first benchmark, evaluation benchmark|framework|suite|protocol,
      benchmark suite|for, a benchmark, automatic evaluation|metric, meta-evaluation, LLM as a judge, dataset for,
      data|benchmark contamination, leaderboard, new dataset|corpus, annotated corpus, corpus of|for, bench]
    hints: [evaluating, evaluation metric|method, human judgment|evaluation, evaluator, evaluation, corpus,
      annotation scheme|guideline, reproducibility, large-scale dataset, toolkit]
