version: 1
area: Trustworthy AI
topics:
  Adversarial Robustness:
    description: Inputs crafted to fool models, and defences against them.
    phrases: [adversarial attack|example|robustness|training|perturbation|defense|patch|sample|purification|machine,
      adversarially robust|trained, certified robustness|defense|radius, randomized smoothing, certifiably robust,
      robustness certification|verification|certificate, evasion attack, robust overfitting|accuracy,
      adversarial transferability|vulnerability, black|white box attack]
    hints: [adversarial, attack, defense, perturbation, attacker, certified, PGD, threat model]
    exclude: [generative adversarial, adversarial network|bandit|loss|imitation|MDP, inference|inversion attack,
      backdoor|poisoning attack]
  Security and Safety:
    description: Backdoors, poisoning, jailbreaks, watermarks and the detection of misuse.
    phrases: [back-door, poisoning, jail-break, jail-breaking, red teaming, watermark, watermarking, deep-fake, trojan,
      prompt injection, AI|LLM safety, safety alignment, harmful content, Byzantine, malware, cyber-security, forgery,
      model stealing|extraction, generated text|image detection, guardrail, phishing, inappropriate content]
    hints: [malicious, security, harmful, unsafe, safety, attacker, vulnerability, poisoned, copyright, misuse]
    exclude: [back-door adjustment|criterion|path, security game]
  Privacy:
    description: Differential privacy, leaks of training data and ways to prevent them.
    phrases: [privacy, differentially private, membership inference, DP-SGD, homomorphic encryption,
      model|gradient inversion, secure aggregation|multi-party, private learning|inference, anonymization]
    hints: [private, sensitive information|data, leakage, reconstruction attack, privately, encrypted, unlearning]
    acronyms: {LDP: local differential privacy}
  Machine Unlearning:
    description: Removing chosen data or concepts from a trained model.
    phrases: [unlearning, unlearn, right to be forgotten, concept erasure|erasing|removal, data deletion|removal]
    hints: [forget set, erase, erasing]
  Fairness:
    description: Measuring and reducing unequal treatment of people and groups.
    phrases: [fairness, unfairness, demographic|statistical parity, equalized odds, disparate impact|treatment,
      gender|social|racial|societal|demographic bias, sensitive|protected attribute|group, stereotype,
      fair classification|representation|learning|classifier|machine|clustering|division|allocation]
    hints: [fair, unfair, demographic, bias mitigation, de-biasing, disparity, equitable, gender, equal opportunity]
    exclude: [fair comparison|evaluation|amount, disparity map|estimation]
  Interpretability:
    description: Explaining predictions and the inner workings of models.
    phrases: [interpretability, explainability, explainable, feature attribution, attribution method|map, SHAP,
      counterfactual|hoc|local|model|visual|based|faithful explanation, explanation method, concept bottleneck,
      saliency method, algorithmic recourse, explainer, interpretable machine|model, Grad-CAM, sparse auto-encoder]
    hints: [interpretable, explanation, explaining, interpreting, attribution, Shapley, feature importance,
      mechanistic, saliency map, interpretation, inner working, probing, internal representation, circuit]
    acronyms: {XAI: explainable artificial intelligence}
    exclude: [theoretical|possible explanation, probabilistic|quantum|neural|integrated circuit, linear probing]
  Out-of-Distribution Generalization:
    description: Coping with, and detecting, test data that differs from the training data.
    phrases: [out-of-distribution, distribution|distributional|covariate|label|domain|subpopulation|dataset shift,
      domain generalization|adaptation|adaptive, test-time adaptation|training, spurious correlation|feature,
      invariant risk|learning, group robustness]
    hints: [out-of-domain, unseen|target|source domain, distributionally robust, in-distribution, worst-group,
      domain-invariant, spurious, shortcut]
    acronyms: {OOD: out-of-distribution}
  Ethics and Society:
    description: The governance of AI, its ethics and its effects on society.
    phrases: [AI ethics|governance|regulation|policy|act, responsible|ethical AI, moral, morality, machine ethics,
      societal|social impact, social good, sustainable development]
    hints: [ethical, ethics, governance, regulation, accountability, stakeholder, societal, policy-maker, auditing]
