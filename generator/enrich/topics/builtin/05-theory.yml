version: 1
area: Theory and Optimization
topics:
  Learning Theory:
    description: What can be learned, from how many examples, and with what guarantee.
    phrases: [learning theory, generalization bound|guarantee|analysis, generalization error bound, learnability,
      VC|Littlestone dimension, Rademacher, excess risk, risk bound, statistical query, algorithmic|uniform stability,
      concept|hypothesis class, agnostic learning, half-space, uniform convergence, sample compression,
      concentration inequality, oracle inequality]
    hints: [sample complexity, generalization error, empirical risk, lower bound, learnable, fast rate, realizable,
      learner, statistical learning]
    acronyms: {PAC: probably approximately correct}
  Deep Learning Theory:
    description: Why neural networks train, generalise and scale as they do.
    phrases: [implicit bias|regularization, over-parameterized, over-parameterization, over-parametrized, grokking,
      double descent, benign overfitting, neural collapse, loss landscape, edge of stability, infinite-width,
      universal approximation, ReLU network, ReLU neural network, two-layer neural|network|ReLU, scaling law,
      training dynamics, flat minima, sharpness-aware, mode connectivity, deep linear network, simplicity bias,
      deep learning theory, theory of deep learning, feature collapse, one-hidden layer, bias-variance,
      stylized neural network]
    hints: [expressive power, expressivity, gradient flow, sharpness, ReLU, width, learning dynamics, weight decay,
      initialization, mean-field, hidden layer, generalization, approximation error|rate, memorization, inductive bias,
      modular addition|arithmetic, hidden|one layer network, feature learning, scaling behavior]
    acronyms: {NTK: neural tangent kernel}
  Optimization:
    description: Gradient methods and their convergence, for convex and non-convex problems.
    phrases: [convex|non-convex|stochastic|bi-level|minimax|distributed|decentralized|smooth|constrained optimization,
      min-max optimization, gradient descent|method, stochastic gradient|approximation, Frank-Wolfe, mirror descent,
      first|second order method|optimization|optimizer, variance reduction|reduced, coordinate descent, Nesterov,
      quasi-Newton, Newton method, proximal gradient|point|algorithm, saddle point, strongly convex, AdaGrad,
      variational inequality, semi-definite programming, natural gradient, adaptive gradient, primal-dual, Adam]
    title_phrases: [optimizer, non-convex, convex, step-size, learning rate]
    hints: [convergence rate|analysis|guarantee, momentum, stationary point, non-smooth, Hessian,
      optimization algorithm|problem|method, linear|global convergence, iteration|oracle complexity, preconditioning,
      optimization]
    acronyms: {SGD: stochastic gradient descent, ADMM: alternating direction method of multipliers}
    exclude: [policy gradient method, policy|preference optimization,
      Bayesian|combinatorial|trajectory|prompt|hyper-parameter optimization,
      Bayesian|combinatorial optimization problem|algorithm|method]
  Bandits and Online Learning:
    description: Deciding one round at a time while keeping regret low.
    phrases: [bandit, online learning|convex|learner, Thompson sampling, best-arm, expert advice,
      follow the regularized|perturbed leader, mistake bound, pure exploration, regret bound|minimization|guarantee,
      no-regret]
    title_phrases: [regret]
    hints: [online algorithm|optimization|setting|prediction, exploration exploitation, arm]
    acronyms: {UCB: upper confidence bound, MAB: multi-armed bandit}
    exclude: [robot|robotic arm]
  Algorithms and Complexity:
    description: Approximation, streaming and online algorithms, and what makes problems hard.
    weight: 0.9
    phrases: [approximation algorithm|ratio, sub-modular, competitive ratio, streaming algorithm, coreset,
      parameterized complexity|algorithm, fixed-parameter, learning-augmented, query|communication complexity,
      sum of squares, planted clique, algorithm with prediction, sub-linear time|algorithm, matroid,
      computational hardness, locality-sensitive hashing, nearest neighbor search]
    hints: [NP-hard, NP-complete, polynomial-time, hardness, computational complexity, greedy algorithm, running time,
      approximation guarantee|factor, data structure, randomized algorithm, sketch, PSPACE]
  Combinatorial Optimization:
    description: Routing, scheduling, integer programs and other discrete problems.
    phrases: [combinatorial optimization|problem, integer programming|program|linear, mixed-integer, branch and bound,
      vehicle routing, traveling salesman|salesperson, local search, knapsack, bin packing, job shop, max-cut,
      discrete optimization, scheduling|routing problem, large neighborhood search, graph coloring, vertex cover]
    title_phrases: [scheduling]
    hints: [combinatorial, solver, linear programming|program, meta-heuristic, routing, TSP]
    acronyms: {MILP: mixed-integer linear programming}
  Game Theory:
    description: Equilibria and learning among players with their own interests.
    phrases: [game theory|theoretic, Nash, zero-sum, Stackelberg, correlated equilibrium, fictitious play,
      extensive|normal form game, cooperative|congestion|security|hedonic|Markov|potential|stochastic game,
      imperfect-information, mean-field game, price of anarchy, coalition formation, strategic classification,
      general-sum, social dilemma, Shapley value]
    title_phrases: [game, equilibrium]
    hints: [payoff, strategic, best response, coalition, self-play]
    exclude: [video|Atari game, Nash social|welfare, based|serious|computer game,
      sport|basketball|soccer|football|NBA|tennis game|player]
  Mechanism Design and Social Choice:
    description: Auctions, markets, voting and dividing resources among people.
    phrases: [mechanism design, auction, social choice, voting rule|system, fair division|allocation, election, voter,
      envy-free, envy-freeness, strategy-proof, incentive compatible|compatibility, stable matching, matching market,
      participatory budgeting, indivisible good|item|chore, dynamic pricing, facility location, kidney exchange,
      prediction market, judgment aggregation, contract design, Condorcet]
    title_phrases: [voting, truthful, pricing, bidding]
    hints: [social welfare, bidder, buyer, seller, revenue, incentive, allocation, valuation, committee]
    exclude: [majority voting, Hough|randomized|tensor|pixel voting]
