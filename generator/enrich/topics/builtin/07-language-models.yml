version: 1
area: Language Models
topics:
  Large Language Models:
    description: Training, using and understanding language models.
    phrases: [language model|modeling, ChatGPT, GPT, GPT2|GPT3|GPT4, Llama, Llama2, MLLM]
    title_phrases: [LM, chain of thought, instruction tuning|tuned]
    hints: [PLM, BERT, next-token, prompting, vision|visual language model|modeling, RLHF]
    acronyms: {LLM: large language model}
  In-Context Learning:
    description: Learning a task from examples given in the prompt.
    weight: 1.1
    phrases: [demonstration selection, in-context learning,
      in-context learner|example|demonstration|reinforcement|RL|prompting]
    title_phrases: [in-context]
    hints: [few-shot prompting|prompt|example|demonstration, induction head]
    acronyms: {ICL: in-context learning}
    exclude: [in context of|free]
  Prompting and Fine-Tuning:
    description: Adapting pre-trained models with prompts, instructions or a few new parameters.
    weight: 0.7
    phrases: [prompt tuning|learning|engineering|optimization|design, instruction tuning|following|tuned,
      parameter-efficient, soft prompt, prefix tuning, instruction fine-tuning]
    title_phrases: [fine-tuning, prompt, prompting, adapter]
    hints: [supervised fine-tuning]
    acronyms: {LoRA: low-rank adaptation, PEFT: parameter-efficient fine-tuning}
  Reasoning:
    description: Multi-step mathematical, logical, visual and commonsense reasoning by models.
    weight: 0.9
    phrases: [chain|tree of thought, math word problem,
      mathematical|math|logical|common-sense|multi-step|complex|arithmetic|visual|symbolic|deductive|multi-hop reasoning,
      reasoning task|ability|capability|benchmark|step|path|chain|process|problem|skill|model|trace,
      math|mathematical problem solving]
    title_phrases: [reasoning, reasoner]
    hints: [GSM8K, step by step, common-sense, mathematical problem, rationale, self-consistency, deductive,
      theorem proving, arithmetic, math]
    acronyms: {CoT: chain of thought}
    exclude: [representation and reasoning]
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
    title_phrases: [tool use|usage]
    hints: [API, autonomous|AI agent]
  Factuality and Hallucination:
    description: What models know, when they make things up, and how to check or edit their facts.
    phrases: [hallucination, factuality, factual consistency|knowledge|error|accuracy|inconsistency, truthfulness,
      knowledge|model editing, knowledge conflict]
    title_phrases: [factual, falsehood, truthful]
    hints: [hallucinate, hallucinated, faithfulness, parametric knowledge, factually]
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
      data|benchmark contamination, leaderboard, new dataset|corpus, annotated corpus, corpus of|for, bench,
      generative|LLM judge, evaluation method|metric]
    title_phrases: [evaluating, evaluator]
    hints: [evaluation metric|method, human judgment|evaluation, evaluation, corpus, annotation scheme|guideline,
      reproducibility, large-scale dataset, toolkit]
