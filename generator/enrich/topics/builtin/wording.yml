# Written by benchmarks/learn_wording.py, and explained in docs/topics.md.
Self-Supervised Learning:
  usual: 3.0
  words: {contrastive: 22, self: 14, mae: 7, supervized: 5, ssl: 4, masked: 4, masking: 3, llm: -3, mlm: 3, intent: 2,
    cl: 2, supervision: 2, query: -2, negative: 2}
Semi-Supervised Learning:
  usual: 2.7
  words: {weakly: 15, mil: 15, semi: 13, distantly: 11, pu: 9, weak: 8, ssl: 5, distant: 5, localization: 5, pseudo: 4,
    label: 4, ds: 4, supervized: 3, complementary: 3, supervision: 3, unlabeled: 3, training: 3, labeled: 2, wsi: 2}
Meta-Learning:
  usual: 3.0
  words: {meta: 14, few: 12, shot: 10, zero: -8, maml: 5, prototype: 5, prototypical: 4, font: 3, base: 3, fsl: 3,
    labeled: 2, class: 2}
Continual Learning:
  usual: 3.1
  words: {continual: 25, lifelong: 22, forgetting: 16, incremental: 15, continually: 8, cl: 5, old: 4, replay: 2,
    knowledge: 2, class: 2}
Transfer and Multi-Task Learning:
  usual: 2.7
  words: {multitask: 16, mtl: 9, transferability: 8, multi: 7, task: 6, transfer: 6, source: 2, learning: 2, style: -2,
    contrastive: -2}
Domain Adaptation:
  usual: 4.0
  words: {adaptation: 11, domain: 9, uda: 8, tta: 8, cross: 6, adaptive: 3, pseudo: 3, generalization: -3, shift: 2,
    alignment: 2, label: 2, target: 2}
Zero-Shot and Open-World Learning:
  usual: 3.8
  words: {zero: 20, open: 12, zsl: 7, vocabulary: 7, unseen: 5, unknown: 4, seen: 4, tts: 4, category: 3, closed: 3,
    recognize: 3, class: 2, semantic: 2, set: 2}
Active Learning:
  usual: 3.5
  words: {active: 21, crowdsourcing: 19, worker: 9, labeling: 4, amount: 4, annotation: 2, acquisition: 2, batch: 2,
    uncertainty: 2, unlabeled: 2, learning: 2}
Federated Learning:
  usual: 4.7
  words: {federated: 33, client: 10, fl: 10, decentralized: 6, privacy: 4, communication: 4}
Representation Learning:
  usual: 1.9
  words: {disentangle: 13, disentangled: 12, dml: 11, disentanglement: 11, disentangling: 7, metric: 6, representation: 6,
    learning: 3, feature: 3, heterogeneous: 3, causal: 2, proxy: 2, pair: 2, similarity: 2}
Noisy and Imbalanced Data:
  usual: 2.9
  words: {imbalanced: 14, imputation: 14, tailed: 14, imbalance: 12, missing: 10, noisy: 9, tail: 8, noise: 7, label: 5,
    clean: 3, minority: 3, class: 3, long: 3}
Training Data:
  usual: 3.0
  words: {curriculum: 19, augmentation: 14, mixup: 14, augment: 6, synthetic: 5, data: 4, shapley: 3, diverse: 2,
    centric: 2, augmented: 2, generate: 2, difficulty: 2, dataset: 2, diversity: 2, select: 2, sentiment: 2, sample: 2}
Transformers:
  usual: 3.1
  words: {transformer: 17, attention: 14, attentional: 12, attend: 5, vit: 5, feature: 2}
Graph Neural Networks:
  usual: 2.7
  words: {gcn: 12, gnn: 10, message: 8, graph: 8, inter: 4, rumor: 3, network: 3, attention: 3, convolutional: 2,
    hypergraph: 2, emotion: 2, algorithm: -2, dependency: 2, neighborhood: 2, homophily: 2, heterogeneous: 2}
Network Architectures:
  usual: 2.2
  words: {boltzmann: 14, moe: 9, convnet: 9, capsule: 9, cnn: 9, bn: 8, expert: 7, convolutional: 6, residual: 6,
    mixture: 5, connection: 3, gating: 3, activation: 3, detail: 3, network: 3, imagenet: 3, convolution: 3, transformer: -2,
    filter: 2, lstm: -2, invariance: 2}
Sequence Models:
  usual: 2.7
  words: {mamba: 20, recurrent: 19, ssm: 11, lstm: 9, rnn: 7, length: 4, long: 3, dynamical: 2, context: 2, series: 2,
    sequence: 2, transition: 2, short: 2, recurrently: 2}
Equivariance and Geometry:
  usual: 1.9
  words: {equivariant: 22, hyperbolic: 20, riemannian: 19, symmetry: 16, homology: 15, equivariance: 12, group: 5,
    lie: 5, euclidean: 3, convolution: 3, convergence: 3}
Model Compression:
  usual: 2.3
  words: {distillation: 20, pruning: 17, quantization: 15, prune: 10, quantized: 9, ticket: 9, distilled: 9, bnn: 8,
    distill: 6, pruned: 5, binarization: 4, student: 4, distilling: 4, compression: 4, resnet: 3, imagenet: 2, deployment: 2,
    kd: 2, filter: 2, accuracy: 2, quantize: 2, bit: 2}
Efficient Training and Inference:
  usual: 1.3
  words: {speculative: 18, exit: 16, memory: 10, cache: 9, device: 4, latency: 3, inference: 3, communication: 3,
    llm: 2, reduce: 2, distributed: 2}
Architecture Search and AutoML:
  usual: 2.8
  words: {automl: 16, nas: 11, search: 9, hpo: 8, hyperparameter: 8, architecture: 7, configuration: 4, optimization: 2,
    searched: 2}
Diffusion Models:
  usual: 3.5
  words: {diffusion: 26, score: 6, ddpm: 5, denoizing: 5, dm: 3, ode: 3}
Generative Models:
  usual: 2.2
  words: {gan: 11, normalizing: 11, vae: 10, generative: 7, flow: 5, variational: 5, wgan: 4, energy: 3, autoencoder: 3,
    discriminator: 3, stylegan: 3, disentangled: 2, generator: 2, language: -2, adversarial: 2, detail: 2}
Classification:
  usual: 1.7
  words: {multiclass: 15, ordinal: 14, auc: 10, structured: 9, discriminant: 9, classifier: 9, multi: 7, label: 6,
    surrogate: 4, correlation: 3, class: 3, prediction: 3, calibration: 2, semi: -2, decision: 2, video: -2}
Clustering:
  usual: 3.2
  words: {clustering: 23, cluster: 5, center: 5, algorithm: 3, subspace: 3, median: 2, approximation: 2, mean: 2}
Dimensionality Reduction:
  usual: 1.6
  words: {selection: 13, pca: 12, principal: 9, cca: 7, dimensionality: 7, projection: 5, reduction: 4, dimension: 4,
    component: 3, analysis: 3, feature: 3, random: 2, synthetic: 2}
Sparse and Low-Rank Methods:
  usual: 2.0
  words: {lasso: 12, rank: 10, dictionary: 10, coding: 9, cs: 9, factorization: 9, nuclear: 8, completion: 7, decomposition: 6,
    phase: 5, sensing: 5, matrix: 4, measurement: 4, sparse: 4, tensor: 4, nmf: 3, recovery: 3, semidefinite: 3,
    csc: 3, dimensional: 3, guarantee: 2, algorithm: 2, sublinear: 2, support: 2, polynomial: 2}
Kernel Methods:
  usual: 3.2
  words: {kernel: 19, svm: 14, rkh: 9, nystrom: 9, kernelized: 2, dimensional: 2}
Trees, Ensembles and Tabular Data:
  usual: 2.4
  words: {ensemble: 18, tabular: 16, forest: 10, tree: 8, rule: 5, diversity: 5, boosting: 3, decision: 2, interpretable: 2,
    data: 2}
Time Series:
  usual: 3.4
  words: {hawke: 20, forecasting: 19, series: 17, forecast: 10, change: 5, point: 4, time: 3, multivariate: 3, event: 3,
    temporal: 2, finance: 2, future: 2}
Anomaly Detection:
  usual: 3.5
  words: {anomaly: 21, novelty: 16, ood: 13, detection: 10, outlier: 8, normal: 6, anomalous: 4}
Recommender Systems:
  usual: 2.8
  words: {recommendation: 24, recommender: 14, item: 5, filtering: 4, collaborative: 4, user: 3}
Networks and Graph Mining:
  usual: 2.1
  words: {link: 9, heterogeneous: 8, community: 7, matching: 7, social: 7, predicate: 6, graph: 6, sbm: 5, embedding: 5,
    generation: 5, kge: 4, stochastic: 4, maximization: 4, threshold: 3, block: 3, recovery: 3, gnn: -3, node: 2,
    hypergraph: 2, causal: -2, solve: 2, scene: 2}
Bayesian Methods:
  usual: 2.3
  words: {bayesian: 17, bayes: 10, gp: 9, gaussian: 7, program: 6, bo: 5, variational: 5, pac: 5, inference: 4,
    programming: 4, process: 4, bnn: 4, posterior: 3, simulated: 3, black: 3, bn: 3, approximation: 3, vi: 2, elbo: 2,
    image: -2, conjugate: 2, likelihood: 2}
Black-Box Optimization:
  usual: 2.9
  words: {zeroth: 14, optimization: 13, bayesian: 9, bo: 8, pareto: 5, evolutionary: 4, expensive: 3, function: 2,
    black: 2, objective: 2}
Graphical Models:
  usual: 2.2
  words: {dpp: 12, hmm: 10, ising: 10, mrf: 10, graphical: 9, spn: 7, pc: 7, dag: 7, determinantal: 7, belief: 7,
    variable: 6, markov: 6, structure: 5, relaxation: 4, bayesian: 3, inference: 3, maximum: 3, bn: 3, random: 2,
    estimator: 2, independence: -2, gaussian: 2, likelihood: 2, graph: 2, algorithm: 2}
Sampling and Monte Carlo:
  usual: 2.3
  words: {langevin: 14, monte: 13, rejection: 9, mcmc: 9, particle: 8, mc: 8, hmc: 7, importance: 7, gibb: 6, sampling: 6,
    stein: 5, concave: 5, metropolis: 3, gradient: 3, variational: 2}
Uncertainty Estimation:
  usual: 2.8
  words: {conformal: 18, uncertainty: 17, calibration: 15, evidential: 13, selective: 9, calibrating: 7, recalibration: 5,
    prediction: 3, calibrate: 3, interval: 2, reliable: 2, calibrated: 2, confidence: 2}
Causality:
  usual: 3.4
  words: {causal: 21, counterfactual: 20, causality: 15, treatment: 11, confounder: 5, interventional: 4, confounding: 2,
    variable: 2, observational: 2, ci: 2}
Optimal Transport:
  usual: 3.8
  words: {wasserstein: 24, transport: 18, sinkhorn: 13, optimal: 6, ot: 5, barycenter: 4}
Statistical Inference:
  usual: 1.9
  words: {regression: 16, survival: 13, density: 7, 'null': 7, testing: 6, covariance: 5, ordinal: 4, test: 4, interval: 4,
    constant: 3, square: 3, 'false': 3, regress: 3, logistic: -3, classification: -3, regressor: 3, estimation: 3,
    goodness: 3, l1: 3, statistical: 3, facial: 2, discovery: 2, hypothesis: 2, mean: 2, sample: 2}
Information Theory:
  usual: 1.9
  words: {compression: 14, mutual: 13, theoretic: 10, bottleneck: 10, mi: 9, codec: 7, information: 6, distortion: 5,
    coding: 5, bitrate: 2, theory: 2, channel: 2, bit: 2}
Learning Theory:
  usual: 1.6
  words: {pac: 16, halfspace: 15, learnability: 10, bound: 7, generalization: 7, rademacher: 4, dimension: 4, theory: 4,
    sq: 3, theoretical: 2, bounded: 2, inequality: 2, risk: 2, regret: -2, lower: -2}
Deep Learning Theory:
  usual: 1.3
  words: {overparameterization: 13, law: 12, ntk: 10, relu: 10, descent: 10, sharpness: 9, collapse: 9, phenomenon: 7,
    minima: 6, overparameterized: 6, sam: 5, landscape: 4, width: 4, parameterized: 4, ridge: 4, linear: 3, training: 3,
    bias: 3, implicit: 3, neural: 3, convolutional: -3, benign: 2, loss: 2, phase: 2, norm: 2}
Optimization:
  usual: 1.3
  words: {admm: 12, convex: 9, nonconvex: 8, optimizer: 8, sgd: 7, wolfe: 7, sa: 5, descent: 5, stepsize: 5, lipschitz: 4,
    mcmc: 4, primal: 4, gradient: 4, stochastic: 4, bilevel: 4, newton: 4, gd: 4, variance: 4, saddle: 3, coordinate: 3,
    worker: 3, lower: 3, relaxation: 2, smoothness: 2, update: 2}
Bandits and Online Learning:
  usual: 3.0
  words: {bandit: 16, regret: 11, arm: 8, thompson: 7, online: 5, convex: 3, algorithm: 2, maker: 2, bound: 2}
Algorithms and Complexity:
  usual: 1.4
  words: {submodular: 22, coreset: 19, matroid: 8, locality: 8, planted: 7, entry: 6, nearest: 6, sublinear: 4,
    query: 3, ann: 3, distance: 3, approximation: 3, algorithm: 3, center: 3, neighbor: 2, complexity: 2}
Combinatorial Optimization:
  usual: 1.9
  words: {scheduling: 20, knapsack: 19, integer: 9, combinatorial: 6, heuristic: 5, search: 4, solving: 4, job: 4,
    instance: 4, routing: 4, vertex: 3, solution: 3, ml: 3, bound: 2, problem: 2}
Game Theory:
  usual: 2.8
  words: {game: 14, equilibrium: 14, shapley: 9, player: 4, opponent: 4, agent: 2, strategic: 2, leader: 2}
Mechanism Design and Social Choice:
  usual: 1.6
  words: {voting: 16, facility: 14, bidding: 12, indivisible: 12, truthful: 11, auction: 10, pricing: 9, election: 7,
    price: 7, winner: 6, voter: 5, vote: 5, mechanism: 5, valuation: 4, agent: 4, outcome: 3, item: 3, incentive: 3,
    fairness: 2, regret: 2, market: 2}
Reinforcement Learning:
  usual: 2.3
  words: {reinforcement: 16, drl: 8, mdp: 7, reward: 7, rl: 7, bellman: 6, dqn: 5, policy: 5, marl: 5, actor: 5,
    markov: 4, 'off': 3, episodic: 3, cmdp: 3, return: 3, episode: 3, irl: 3, transition: 3, value: 2, convergence: 2,
    pg: 2, decision: 2, offline: 2, robust: 2}
Offline Reinforcement Learning:
  usual: 3.8
  words: {offline: 11, policy: 7, logged: 6, rl: 5, reinforcement: 5, evaluation: 3, estimator: 2}
Imitation Learning:
  usual: 2.9
  words: {imitation: 24, irl: 13, inverse: 9, demonstration: 7, reward: 4, expert: 3, policy: 2}
Multi-Agent Systems:
  usual: 2.9
  words: {agent: 13, multiagent: 11, marl: 11, multi: 8, robot: 8, communication: 5, coordination: 3, emergent: 3,
    team: 2, path: 2, debate: 2}
Planning and Search:
  usual: 2.5
  words: {planning: 16, pomdp: 12, mct: 10, tree: 6, observable: 5, search: 5, agent: 4, plan: 4, action: 3, heuristic: 2}
Constraints and Satisfiability:
  usual: 0.9
  words: {satisfiability: 21, sat: 19, compilation: 8, formula: 5}
Logic and Knowledge Representation:
  usual: 2.3
  words: {logic: 22, argumentation: 21, ontology: 19, symbolic: 11, neuro: 8, program: 2, logical: 2, answer: 2}
Knowledge Graphs:
  usual: 3.7
  words: {tkg: 12, kg: 11, kbqa: 10, knowledge: 8, kb: 8, completion: 7, graph: 7, kge: 7, kgc: 6, entity: 5, embedding: 4,
    question: 4, ea: 3, link: 3, logical: 3, base: 2, external: -2, query: 2}
Verification and Theorem Proving:
  usual: 1.8
  words: {automaton: 29, theorem: 12, verification: 8, reachability: 6}
Large Language Models:
  usual: 2.3
  words: {llm: 11, lm: 8, language: 8, mllm: 7, perplexity: 6, plm: 5, vision: -4, gpt: 4, systematic: 3, model: 2,
    natural: -2, probe: 2, masked: 2, instruction: 2, multilingual: -2, capability: 2, tuning: 2, deep: -2, token: 2,
    watermarking: 2, glue: 2, learning: -2, mlm: 2, thought: 2, ability: 2}
In-Context Learning:
  usual: 3.5
  words: {context: 15, icl: 14, transformer: 4, example: 4, llm: 2, few: 2, prompt: 2, language: 2}
Prompting and Fine-Tuning:
  usual: 3.3
  words: {prompt: 14, lora: 12, adapter: 12, prompting: 10, finetuning: 7, tuning: 7, instruction: 6, parameter: 4,
    continual: 4, pretrained: 3, fine: 3, peft: 2, growing: 2, pre: 2}
Reasoning:
  usual: 2.8
  words: {reasoning: 19, mwp: 14, math: 9, tkg: 3, reason: 3, cot: 3, dialog: 2, chain: 2, infer: 2, logical: 2}
Alignment and Preferences:
  usual: 1.0
  words: {preference: 11, rlhf: 9, feedback: 8, dpo: 6, reward: 5, human: 5, llm: 2}
Language Agents:
  usual: 3.0
  words: {agent: 10, llm: 7, tool: 5}
Factuality and Hallucination:
  usual: 2.7
  words: {hallucination: 22, truthful: 18, factual: 17, factuality: 14, truthfulness: 11, factually: 7, editing: 5}
Code and Program Synthesis:
  usual: 2.4
  words: {sql: 22, code: 11, program: 7, synthesis: 6, schema: 3, generation: 2}
Benchmarks and Evaluation:
  usual: 1.4
  words: {benchmarking: 7, room: 6, benchmark: 6, evaluator: 5, dataset: 5, annotated: 4, weakness: 4, development: 3,
    suite: 3, chinese: 3, contamination: 3, featuring: 3, leaderboard: 3, loss: -3, learn: -3, space: -3, research: 3,
    metric: 3, comprize: 2, open: 2, difficulty: 2, researcher: 2, network: -2, nlg: 2, understanding: 2}
Machine Translation:
  usual: 3.1
  words: {translation: 13, nmt: 12, machine: 7, mt: 6, bleu: 5, pair: 4, wmt: 3, speech: 3, st: 3, lingual: -3,
    improvement: 3, sign: 2, image: -2, sentence: 2, token: 2, adapter: 2, word: 2}
Multilingual Language Processing:
  usual: 3.0
  words: {multilingual: 17, lingual: 14, dialect: 9, language: 7, switching: 5, hindi: 5, switched: 5, spanish: 3,
    media: 2, translation: 2, resource: 2}
Question Answering:
  usual: 3.6
  words: {reading: 12, mrc: 11, answering: 10, vqa: 10, question: 10, qa: 9, comprehension: 5, kg: 5, kb: 4, kbqa: 3,
    passage: 3, answer: 3, base: 2, extractive: 2, reader: 2, hop: 2}
Information Retrieval:
  usual: 2.4
  words: {retrieval: 16, ranking: 15, reranking: 12, rag: 8, retriever: 7, rank: 5, dense: 4, moment: 4, augmented: 4,
    retrieve: 3, customer: 3, ir: 3, ranked: 2, score: 2, document: 2, passage: 2, pairwize: 2, modal: 2, development: 2,
    list: 2, qa: 2, query: 2}
Information Extraction:
  usual: 2.7
  words: {ner: 18, coreference: 14, extraction: 11, distantly: 11, ed: 10, event: 7, entity: 6, typing: 6, mention: 6,
    relation: 5, linking: 5, candidate: 4, f1: 4, sentiment: -4, resource: 4, document: 3, prompt: 3, shot: 3, re: 3,
    ds: 3, syntactic: 3, forgetting: 2, prototype: 2, information: 2, instance: 2}
Dialogue:
  usual: 3.3
  words: {dialogue: 21, dialog: 20, conversational: 19, conversation: 15, intent: 9, response: 6, chatbot: 6, emotion: 4,
    slot: 4, multiwoz: 4, dst: 3, transcript: 2, utterance: 2, tod: 2}
Summarization:
  usual: 3.7
  words: {summarization: 23, summary: 10, summarizing: 8, rouge: 3, document: 3, summarize: 3, abstractive: 3, summarizer: 2,
    dialogue: 2}
Text Generation:
  usual: 2.3
  words: {gec: 17, nlg: 12, generation: 11, simplification: 9, paraphrase: 7, csc: 7, text: 6, table: 5, style: 4,
    sentence: 4, correction: 4, fluent: 4, controllable: 3, grammatical: 2, metric: 2, ended: 2, image: -2, pretrained: 2}
Syntax and Parsing:
  usual: 2.2
  words: {tokenizer: 15, parsing: 14, parser: 14, anaphora: 12, syntax: 12, grammar: 11, pos: 9, srl: 9, morphology: 8,
    syntactic: 7, inflection: 5, tokenization: 5, amr: 4, sql: 4, segmentation: 4, role: 4, treebank: 3, parse: 3,
    ud: 2, semantic: 2, utterance: 2, predicate: 2, verb: 2, corpus: 2, word: 2}
Meaning and Discourse:
  usual: 1.8
  words: {discourse: 19, metaphor: 16, entailment: 15, nli: 14, wsd: 12, nlu: 10, lexical: 10, sts: 8, embedding: 7,
    word2vec: 5, contrastive: 4, word: 4, induction: 4, natural: 3, sentence: 3, corpus: 2, premize: 2}
Sentiment and Text Classification:
  usual: 3.0
  words: {emotion: 16, sentiment: 15, sarcasm: 14, stance: 14, essay: 9, classification: 9, topic: 9, authorship: 6,
    absa: 6, lda: 5, text: 5, mining: 5, label: 4, image: -3, aspect: 3, word: 3, multimodal: 2, msa: 2, empathetic: -2,
    document: 2, augmentation: 2, contrastive: 2, bert: 2, attention: 2, meta: 2}
Social Media and Misinformation:
  usual: 2.5
  words: {tweet: 17, rumor: 15, hate: 13, verification: 12, fake: 12, misinformation: 9, checking: 8, fact: 7, toxicity: 7,
    social: 7, media: 6, abusive: 6, evidence: 5, twitter: 5, detection: 4, covid: 3, language: 3, platform: 2,
    post: 2}
Speech and Audio:
  usual: 2.3
  words: {speech: 16, audio: 15, slu: 15, music: 12, asr: 11, musical: 10, speaker: 9, acoustic: 9, spoken: 9, voice: 6,
    st: 6, utterance: 4, slot: 3, sound: 2, image: -2}
Image Recognition:
  usual: 2.3
  words: {sbir: 9, fgvc: 8, predicate: 6, recognition: 6, retrieval: 6, wsi: 6, place: 6, relationship: 5, classification: 5,
    genome: 5, image: 5, grained: 5, graph: 4, net: 3, scene: 3, computer: -3, hashing: 3, part: 3, query: 2, accuracy: 2,
    discriminative: 2, cifar: 2, visual: 2, classifier: 2}
Object Detection:
  usual: 2.8
  words: {counting: 11, crowd: 11, object: 10, waymo: 8, detection: 8, vid: 8, saliency: 7, kitti: 6, detector: 6,
    adaptation: 5, salient: 5, pedestrian: 5, coco: 5, sod: 4, caltech: 4, localization: 4, ap: 3, fusion: 3, map: 3,
    rgb: 3, feature: 3, action: -3, voc: 3, anomaly: -3, lidar: 2}
Segmentation:
  usual: 3.2
  words: {segmentation: 21, matting: 18, superpixel: 10, parsing: 9, vos: 7, segmenting: 5, cityscape: 5, pascal: 4,
    segment: 4, miou: 4, cam: 3, pixel: 3, classification: -3, medical: 3, module: 3, driving: 2, estimation: -2,
    frame: 2, pseudo: 2, context: 2, consuming: 2, weakly: 2, temporal: 2, boundary: 2}
3D Vision:
  usual: 1.4
  words: {human3: 14, cloud: 12, tank: 10, waymo: 10, scannet: 9, nerf: 7, radiance: 6, voxel: 6, shape: 6, rigid: 5,
    splatting: 5, plane: 5, view: 5, pose: 5, nuscene: 5, shapenet: 4, reconstruction: 4, modelnet40: 4, projection: 4,
    monocular: 3, kitti: 3, s3dis: 3, face: 3, volume: 3, scan: 2}
Neural Rendering:
  usual: 2.3
  words: {rendering: 14, inr: 13, radiance: 11, splatting: 11, relighting: 8, implicit: 7, nerf: 5, synthesis: 5,
    view: 4, field: 4, scene: 4, reflectance: 3, depth: 2, renderer: 2}
Depth and Camera Geometry:
  usual: 1.6
  words: {stereo: 16, shutter: 10, bundle: 9, registration: 9, linemod: 9, ransac: 8, epipolar: 8, vanishing: 8,
    depth: 7, homography: 7, calibration: 7, sfm: 5, solver: 5, temple: 5, estimation: 5, completion: 5, pose: 4,
    human: -4, photometric: 4, nyu: 4, rotation: 3, globally: 3, matching: 3, pipeline: 3, disparity: 3}
Image and Video Generation:
  usual: 2.8
  words: {inpainting: 13, talking: 11, style: 8, t2i: 7, image: 6, layout: 6, synthesis: 5, try: 5, translation: 5,
    stylization: 4, swapping: 4, transfer: 4, controllability: 4, generation: 3, fidelity: 3, video: 3, plausible: 3,
    quantitative: 3, distillation: 3, diffusion: 2, text: 2, mapping: 2, content: 2, prompt: 2, generative: 2}
Image Restoration:
  usual: 1.9
  words: {deblurring: 14, restoration: 14, super: 12, colorization: 11, assessment: 11, dehazing: 11, sr: 10, hdr: 9,
    sisr: 8, inverse: 8, hyperspectral: 8, deconvolution: 8, interpolation: 7, lf: 7, blind: 7, light: 7, rain: 6,
    color: 6, reflection: 6, field: 5, fusion: 5, removal: 5, enhancement: 5, hsi: 4, image: 4}
Video Understanding:
  usual: 3.6
  words: {video: 16, ntu: 8, skeleton: 6, generation: -5, action: 5, proposal: 4, temporal: 4, vos: 4, davis: 3,
    recognition: 3, msvd: 3, frame: 3, rain: 3, activity: 3, gaze: 3, flow: 2, module: 2, aggregation: 2, fusion: 2,
    sport: 2, moment: 2, text: -2, mask: 2}
Tracking and Motion:
  usual: 3.3
  words: {tracking: 20, tracker: 16, flow: 12, kitti: 9, mot: 4, track: 4, motion: 3, sintel: 3, optical: 2, estimation: 2,
    scene: 2, camera: 2, association: 2}
Faces and People:
  usual: 2.3
  words: {hoi: 15, face: 14, sign: 13, gesture: 13, facial: 12, re: 10, reid: 10, human3: 10, identification: 9,
    gait: 8, au: 7, id: 6, hand: 5, spoofing: 5, pose: 5, fr: 5, gallery: 5, human: 5, gaze: 4, motion: 4, joint: 4,
    mesh: 3, gloss: 3, identity: 3, heatmap: 3}
Multimodal Learning:
  usual: 2.6
  words: {multimodal: 15, vqa: 13, captioning: 12, vlm: 11, modal: 9, vln: 8, referring: 7, cider: 7, clip: 6, modality: 6,
    vision: 5, vlp: 4, navigation: 4, mllm: 4, audio: 4, visual: 3, caption: 3, language: 2, cross: 2, flickr30k: 2,
    attention: 2, vl: 2, image: 2, grounding: 2}
Documents and Scene Text:
  usual: 2.5
  words: {handwriting: 14, text: 9, document: 9, recognition: 7, scene: 7, ocr: 6, character: 5, icdar: 4}
Robotics:
  usual: 2.4
  words: {embodied: 17, robot: 12, manipulation: 11, grasping: 11, sim2real: 9, robotic: 7, tactile: 6, sim: 4,
    manipulator: 4, effector: 4, robotics: 3, simulation: 3, imitation: 3, contact: 2, quadrotor: 2, manipulate: 2,
    controller: 2, morphology: 2, system: 2, control: 2, environment: 2, editing: 2, interface: 2, industrial: 2}
Manipulation and Grasping:
  usual: 3.1
  words: {manipulation: 18, tactile: 13, grasping: 12, grasp: 10, deformable: 8, effector: 5, robot: 5, force: 4,
    contact: 3, object: 3, demonstration: 2}
Locomotion:
  usual: 2.2
  words: {locomotion: 18, humanoid: 16, robot: 10, controller: 8, legged: 8}
Motion Planning:
  usual: 3.2
  words: {planning: 9, trajectory: 9, motion: 7, robot: 6, planner: 5, obstacle: 4, avoidance: 4, collision: 3,
    optimization: 3, kinematic: 3}
Navigation and Mapping:
  usual: 2.1
  words: {geo: 20, navigation: 19, odometry: 19, slam: 16, vln: 8, pose: 6, environment: 6, localization: 5, reference: 5,
    visual: 4, monocular: 3, camera: 2, instruction: 2, inertial: 2, navigate: 2}
Control:
  usual: 2.6
  words: {mpc: 12, control: 11, controller: 9, linear: 7, quadratic: 6, system: 4, transition: 2}
Autonomous Driving:
  usual: 2.3
  words: {driving: 16, lane: 12, trajectory: 11, autonomous: 7, fisheye: 6, displacement: 5, behavior: 3, perception: 3,
    prediction: 3, vehicle: 2, pedestrian: 2, road: 2}
Human-AI Interaction:
  usual: 2.3
  words: {mind: 9, human: 9, loop: 8, robot: 6, assistive: 6, user: 3, shared: 3}
Adversarial Robustness:
  usual: 2.9
  words: {adversarial: 18, certified: 10, certification: 7, ae: 5, black: 3, regret: -3, adversarially: 3, phenomenon: 3,
    attack: 2, attacker: 2, defense: 2, adversary: 2}
Security and Safety:
  usual: 1.5
  words: {byzantine: 25, deepfake: 23, forgery: 20, poisoning: 19, backdoor: 18, watermark: 16, watermarking: 13,
    jailbreak: 10, teaming: 10, attack: 6, llm: 5, trigger: 4, victim: 3, poisoned: 2, generated: 2}
Privacy:
  usual: 3.4
  words: {privacy: 21, differentially: 15, private: 15, anonymization: 13, differential: 7, membership: 6, dp: 6,
    ldp: 4, attack: 2, inversion: 2}
Fairness:
  usual: 2.7
  words: {fairness: 21, fair: 17, bias: 7, gender: 6, group: 4, stereotype: 4, social: 2}
Interpretability:
  usual: 1.9
  words: {attribution: 15, explanation: 15, interpretable: 13, explainable: 12, explainability: 11, interpretability: 11,
    circuit: 9, interpreting: 6, explaining: 5, recourse: 5, interpret: 4, counterfactual: 4, concept: 4, explain: 4,
    black: 3, grad: 2, interpretation: 2, mechanistic: 2, interpreted: 2, insight: 2, quantify: 2, output: 2}
Out-of-Distribution Generalization:
  usual: 2.5
  words: {ood: 13, adaptation: 10, spurious: 8, uda: 7, shift: 7, domain: 6, dg: 5, covariate: 4, pseudo: 4, tta: 4,
    distribution: 3, source: 2, label: 2, cross: -2, test: 2, adaptive: 2, generalization: 2}
Molecules and Proteins:
  usual: 2.8
  words: {protein: 24, molecular: 20, molecule: 14, drug: 13}
Genomics and Cell Biology:
  usual: 1.1
  words: {dna: 20, rna: 18, gene: 11, genome: 9}
Health and Medicine:
  usual: 2.0
  words: {biomedical: 19, medical: 18, surgical: 15, radiology: 15, mri: 14, clinical: 12, wsi: 12, health: 9, pathology: 9,
    disease: 7, chest: 6, cancer: 6, healthcare: 5, patient: 5, lesion: 5, segmentation: 4, tumor: 3, tissue: 2,
    resonance: 2, anatomical: 2}
Neuroscience:
  usual: 1.2
  words: {brain: 18, snn: 14, spike: 13, spiking: 13, eeg: 11, synaptic: 10, coding: 9, disease: 6, predictive: 6,
    synapse: 5, movement: 4, neuronal: 3, recording: 3, activity: 3, neuromorphic: 3, neural: 3}
Differential Equations:
  usual: 2.6
  words: {ode: 14, pde: 12, equation: 9, sde: 8, differential: 7, operator: 6, physics: 4, neural: 4}
Physics and Simulation:
  usual: 2.0
  words: {quantum: 24, physics: 21, physical: 4, informed: 3, pde: 2, differentiable: 2, equation: 2}
Climate and Earth Observation:
  usual: 1.7
  words: {remote: 19, climate: 17, satellite: 15, aerial: 13, agricultural: 10, weather: 5, road: 4, change: 3,
    imagery: 3, forecast: 2, area: 2}
Finance, Law and Education:
  usual: 2.2
  words: {legal: 24, financial: 21, educational: 16, tracing: 12, portfolio: 11, stock: 10, student: 3}
