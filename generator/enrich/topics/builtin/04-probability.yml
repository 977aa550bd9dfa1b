version: 1
area: Probability and Statistics
topics:
  Bayesian Methods:
    description: Priors and posteriors, from variational inference to Gaussian processes.
    weight: 1.1
    phrases: [Bayesian, Gaussian process, variational inference|Bayes|approximation, Dirichlet process,
      posterior inference|approximation, approximate inference|posterior, expectation propagation,
      simulation-based inference, likelihood-free, marginal likelihood, probabilistic programming|program]
    title_phrases: [Bayes]
    hints: [variational, prior distribution, probabilistic model|inference, MCMC, latent variable,
      Laplace approximation, posterior]
    acronyms: {ELBO: evidence lower bound}
    exclude: [variational auto-encoder|inequality|quantum, naive Bayes, Bayes optimal]
  Black-Box Optimization:
    description: Optimising costly functions without gradients, by surrogates or evolution.
    phrases: [Bayesian optimization, black-box optimization|function, evolutionary algorithm|computation|search,
      genetic algorithm|programming, evolution strategy, quality-diversity, derivative-free, zeroth-order,
      multi-objective optimization, neuro-evolution]
    hints: [acquisition function, evolutionary, surrogate model, Pareto front, gradient-free, multi-fidelity]
  Graphical Models:
    description: Structure and inference in Bayesian networks, random fields and latent variable models.
    phrases: [graphical model, Bayesian|belief|Markov network, belief propagation, random field, hidden Markov,
      probabilistic circuit, sum-product network, Ising model, factor graph, Markov logic, influence diagram,
      lifted|MAP inference, latent variable model, determinantal point process]
    title_phrases: [structure learning]
    hints: [partition function, tree-width, conditional independence, exact inference, probabilistic inference,
      expectation maximization, EM algorithm, CRF]
    acronyms: {HMM: hidden Markov model, MRF: Markov random field}
  Sampling and Monte Carlo:
    description: Drawing samples and estimating integrals with Markov chains and particles.
    phrases: [Monte Carlo, Langevin, Gibbs sampling|sampler, importance|rejection sampling, Metropolis,
      particle filter|filtering, Stein variational, mixing time, log-concave]
    hints: [sampler, Markov chain, target distribution, unnormalized, sampling algorithm, control variate]
    acronyms: {MCMC: Markov chain Monte Carlo}
    exclude: [Monte Carlo tree|dropout|planning]
  Uncertainty Estimation:
    description: Calibrated confidence, prediction sets and knowing when a model is unsure.
    phrases: [uncertainty estimation|quantification|estimate|aware|calibration|measure, conformal,
      epistemic|aleatoric|predictive uncertainty, confidence|model calibration, calibration error, mis-calibration,
      prediction set|interval, confidence estimation, well-calibrated, multi-calibration, evidential,
      conformal prediction|inference]
    title_phrases: [uncertainty, calibration, re-calibration, calibrating, selective classification|prediction]
    hints: [calibrate, over-confidence, over-confident, deep ensemble, coverage guarantee, temperature scaling,
      confidence, calibrated]
    exclude: [camera|extrinsic|intrinsic|sensor|self|eye calibration, calibrated camera, uncertainty set,
      conformal map|mapping|geometry, under uncertainty]
  Causality:
    description: Discovering causes and estimating the effects of interventions.
    weight: 0.9
    phrases: [causal, causality, treatment effect, instrumental variable, confounder, potential outcome,
      counterfactual inference|outcome|estimation|prediction, causation]
    title_phrases: [counterfactual, confounding, interventional, causally]
    hints: [intervention, observational data, propensity score, directed acyclic graph, identifiability]
    exclude: [causal language|attention|mask|masking|convolution|transformer|LM|decoder,
      counterfactual explanation|regret]
  Optimal Transport:
    description: Comparing and moving probability distributions at least cost.
    phrases: [optimal transport|transportation, Sinkhorn, transport map|plan, Monge, Kantorovich]
    title_phrases: [Wasserstein, barycenter, earth mover]
    hints: [OT, transport, Schrodinger bridge]
    exclude: [Wasserstein GAN|generative]
  Statistical Inference:
    description: Estimators, regression and hypothesis tests, and how fast they converge.
    weight: 0.9
    phrases: [hypothesis|independence|distribution|identity|property|multiple testing, two-sample, goodness of fit,
      density|mean|covariance estimation, minimax rate|estimation|risk, robust statistics|estimation|regression,
      non-parametric regression|estimation, linear|quantile|ridge regression, false discovery, statistical inference,
      confidence interval|sequence, survival analysis, hypothesis|independence|statistical test, density ratio,
      high-dimensional statistics|regression, asymptotic normality]
    title_phrases: [regression]
    hints: [estimator, maximum likelihood, minimax, non-parametric, heavy-tailed, test statistic, bootstrap, asymptotic,
      cross-validation, parameter estimation, generalized linear model]
  Information Theory:
    description: Entropy, mutual information and coding, as tools and as limits.
    weight: 0.8
    phrases: [information theory|bottleneck, mutual information, rate-distortion, minimum description length,
      lossless|lossy|neural|data|image|video compression, source|channel|entropy|video coding, error-correcting code]
    title_phrases: [information-theoretic]
    hints: [entropy, divergence, codec, bit-rate]
    exclude: [cross entropy]
