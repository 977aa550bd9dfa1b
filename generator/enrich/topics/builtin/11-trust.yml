version: 1
area: Trustworthy AI
topics:
  Adversarial Robustness:
    description: Inputs crafted to fool models, and defences against them.
    weight: 0.9
    phrases: [adversarial attack|example|robustness|training|perturbation|defense|patch|sample|purification|machine,
      adversarially robust|trained, certified robustness|defense|radius, randomized smoothing, certifiably robust,
      robustness certification|verification|certificate, evasion attack, robust overfitting|accuracy,
      adversarial transferability|vulnerability, black|white box attack]
    title_phrases: [adversarial]
    hints: [attack, defense, perturbation, PGD, threat model, certified]
    exclude: [generative adversarial, adversarial network|bandit|loss|imitation|MDP, inference|inversion attack,
      backdoor|poisoning attack,
      adversarial learning|domain|generation|auto-encoder|net|inference|feature|multi-armed|online|linear|contextual|corruption|Markov,
      adversarial de-biasing|augmentation]
  Security and Safety:
    description: Backdoors, poisoning, jailbreaks, watermarks and the detection of misuse.
    phrases: [back-door, poisoning, jail-break, jail-breaking, red teaming, watermark, watermarking, deep-fake, trojan,
      prompt injection, AI|LLM safety, safety alignment, harmful content, Byzantine, malware, cyber-security, forgery,
      model stealing|extraction, generated text|image detection, guardrail, phishing, inappropriate content,
      data poisoning, poisoning attack]
    hints: [malicious, security, harmful, unsafe, safety, attacker, vulnerability, poisoned, copyright, misuse]
    exclude: [back-door adjustment|criterion|path, security game]
  Privacy:
    description: Differential privacy, leaks of training data and ways to prevent them.
    weight: 0.85
    phrases: [privacy, differentially private, membership inference, DP-SGD, homomorphic encryption,
      model|gradient inversion, secure aggregation|multi-party, private learning|inference, anonymization, unlearnable,
      unlearnability]
    title_phrases: [private]
    hints: [sensitive information|data, leakage, reconstruction attack, privately, encrypted, personal data|information]
    acronyms: {LDP: local differential privacy}
    exclude: [private information|value|type|signal]
  Machine Unlearning:
    description: Removing chosen data or concepts from a trained model.
    phrases: [unlearning, unlearn, right to be forgotten, concept erasure|erasing|removal, data deletion|removal]
    hints: [forget set, erase, erasing]
  Fairness:
    description: Measuring and reducing unequal treatment of people and groups.
    phrases: [fairness, unfairness, demographic|statistical parity, equalized odds, disparate impact|treatment,
      gender|social|racial|societal|demographic bias, sensitive|protected attribute|group, stereotype,
      fair classification|representation|learning|classifier|machine|clustering|division|allocation, racism, sexism]
    title_phrases: [fair, bias mitigation]
    hints: [de-biasing, unfair, demographic, disparity, equitable, gender, equal opportunity]
    exclude: [fair comparison|evaluation|amount, disparity map|estimation,
      fair comparison|evaluation|amount|benchmark|benchmarking]
  Interpretability:
    description: Explaining predictions and the inner workings of models.
    phrases: [interpretability, explainability, explainable, feature attribution, attribution method|map, SHAP,
      counterfactual|hoc|local|model|visual|based|faithful explanation, explanation method, concept bottleneck,
      saliency method, algorithmic recourse, explainer, interpretable machine|model, Grad-CAM, sparse auto-encoder,
      activation patching|steering, inner working, concept-based, mechanistic interpretability,
      model|algorithmic explanation]
    title_phrases: [interpretable, explanation, explaining, interpreting, attribution, circuit,
      feature importance|visualization, mechanistic, mechanistically]
    hints: [feature importance, saliency map, probing, internal representation, explain, interpret, transparency,
      transparent, neuron, residual stream, human-understandable, Shapley, interpretation,
      reverse engineering|engineer, internal mechanism|behavior|state]
    acronyms: {XAI: explainable artificial intelligence}
    exclude: [theoretical|possible explanation, probabilistic|quantum|neural|integrated circuit, linear probing,
      arithmetic|Boolean circuit, authorship|data attribution]
  Out-of-Distribution Generalization:
    description: Coping with, and detecting, test data that differs from the training data.
    phrases: [out-of-distribution, distribution|distributional|covariate|label|domain|subpopulation|dataset shift,
      domain generalization|generalized|generalizable|adaptation|adaptive|adaption,
      test-time adaptation|training, spurious correlation|feature,
      invariant risk|learning, group robustness, gradual|temporal|concept shift, concept drift]
    title_phrases: [out-of-domain]
    hints: [unseen|target|source domain, in-distribution, worst-group, domain-invariant, shortcut,
      distributionally robust, spurious]
    acronyms: {OOD: out-of-distribution}
  Ethics and Society:
    description: The governance of AI, its ethics and its effects on society.
    phrases: [AI ethics|governance|regulation|policy|act, responsible|ethical AI, moral, morality, machine ethics,
      societal|social impact, social good, sustainable development]
    title_phrases: [ethical, ethics, governance]
    hints: [regulation, accountability, stakeholder, societal, policy-maker, auditing]
