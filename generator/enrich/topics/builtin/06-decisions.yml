version: 1
area: Decisions and Symbolic AI
topics:
  Reinforcement Learning:
    description: Learning to act from rewards.
    phrases: [reinforcement learning, policy gradient|optimization|iteration, Q-learning, actor-critic, off-policy,
      temporal difference learning, TD learning, RLHF, MARL, deep Q, reward shaping, intrinsic reward, Atari, PPO, D4RL]
    title_phrases: [reward, Markov decision process, MDP, value function, Bellman, experience replay]
    hints: [policy, value function|iteration, MuJoCo, on-policy, exploration, world model, Q-function, Q-value,
      goal-conditioned, policy learning|evaluation, credit assignment, replay buffer, episodic]
    acronyms: {RL: reinforcement learning, DRL: deep reinforcement learning, DQN: deep Q-network}
    exclude: [privacy|public|health policy]
  Offline Reinforcement Learning:
    description: Learning and evaluating policies from logged data alone.
    phrases: [offline|batch reinforcement learning, offline|batch RL, off-policy evaluation, offline policy, D4RL,
      decision transformer, offline to online]
    hints: [offline dataset|data, behavior|logging policy, pessimism, offline]
  Imitation Learning:
    description: Learning behaviour or rewards from demonstrations.
    phrases: [imitation learning, behavior|behavioral cloning, from demonstration, inverse reinforcement learning,
      inverse RL, expert|human demonstration, apprenticeship learning, inverse optimal control]
    title_phrases: [imitation]
    hints: [demonstration, imitate, demonstrator, expert policy|trajectory, tele-operation, reward learning]
  Multi-Agent Systems:
    description: Agents that cooperate, compete and communicate.
    phrases: [multi-agent, multi-robot, emergent communication|language, agent-based model|simulation, swarm,
      ad hoc teamwork, zero-shot coordination, opponent modeling]
    hints: [cooperation, coordination, cooperative, multiple|other agent, teammate, negotiation, decentralized]
    acronyms: {MARL: multi-agent reinforcement learning, MAPF: multi-agent path finding}
    exclude: [particle swarm]
  Planning and Search:
    description: Finding plans and moves by heuristic search, including under uncertainty.
    phrases: [heuristic|tree|first|bidirectional search, classical|automated|temporal|online|hierarchical planning,
      probabilistic|epistemic|numeric|generalized|optimal|AI planning, planning problem|domain|algorithm, PDDL, HTN,
      path-finding, planning under uncertainty, goal|plan recognition, game playing, AlphaZero, admissible heuristic]
    title_phrases: [planning]
    hints: [planner, plan, heuristic, search algorithm, shortest path, Markov decision process, chess]
    acronyms: {MCTS: Monte Carlo tree search, POMDP: partially observable Markov decision process}
    exclude: [motion|path planning problem|algorithm, motion|path|treatment|urban planning, floor plan,
      rearrangement|grasp|content|sentence|trajectory planning]
  Constraints and Satisfiability:
    description: Solving and counting solutions to Boolean and finite-domain constraints.
    phrases: [constraint satisfaction|programming|solver|propagation|optimization|network, satisfiability, MaxSAT,
      model counting, knowledge compilation, Boolean formula, pseudo-Boolean, clause learning, QBF, CNF, DCOP,
      SAT solver|solving|instance|problem|encoding]
    title_phrases: [SAT]
    hints: [solver, clause, propositional, CSP, SMT, decision diagram]
  Logic and Knowledge Representation:
    description: Logics, ontologies and argumentation for stating knowledge and drawing conclusions.
    phrases: [description|modal|epistemic|temporal|order|propositional|default logic, logic programming|program,
      answer set, knowledge representation, argumentation framework|semantics, abstract argumentation, Datalog,
      belief revision|change|merging, non-monotonic, situation calculus, existential rule, conjunctive query,
      neuro-symbolic, neural-symbolic, ontology-mediated, automated reasoning, defeasible]
    title_phrases: [logic, ontology, argumentation]
    hints: [decidable, decidability, undecidable, axiom, logical, symbolic, ASP, query answering, formula, formalism]
    acronyms: {LTL: linear temporal logic}
  Knowledge Graphs:
    description: Building, completing and querying graphs of entities and relations.
    phrases: [knowledge graph, knowledge base completion, entity alignment, semantic web, Wikidata, SPARQL, RDF]
    title_phrases: [knowledge base]
    hints: [triple, entity and relation, relational learning|data, Freebase, multi-relational]
    acronyms: {KG: knowledge graph}
  Verification and Theorem Proving:
    description: Proving theorems, and proving that programs and networks meet a specification.
    phrases: [theorem proving|prover, formal verification|method|proof|specification, model checking, proof assistant,
      network|program verification, auto-formalization, reactive synthesis, reachability analysis]
    title_phrases: [automaton]
    hints: [verification, specification, formally verified, Isabelle, Coq]
    exclude: [face|speaker|fact|claim verification]
