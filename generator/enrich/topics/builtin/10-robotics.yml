version: 1
area: Robotics
topics:
  Robotics:
    description: Robots and embodied agents that sense and act in the physical world.
    weight: 0.9
    phrases: [robot, robotic, robotics, sim-to-real, sim2real, visuo-motor, manipulator, quadruped, quadrupedal,
      quadrotor, dexterous, manipulation task|policy|skill, robot|robotic learning|manipulation,
      embodied AI|agent|navigation|task]
    title_phrases: [manipulation, grasping, tactile, legged, gripper, embodied]
    hints: [actuator, embodiment, end-effector, UAV, grasp, locomotion, humanoid]
    exclude: [image|face|data|attribute|strategic|facial manipulation]
  Manipulation and Grasping:
    description: Grasping, moving and feeling objects with arms and hands.
    phrases: [robot|robotic|object|dexterous|mobile|hand manipulation, manipulation task|policy|skill|planning,
      grasping, gripper, tactile, bi-manual, pick and place, contact-rich, deformable object, non-prehensile,
      grasp detection|planning|pose|synthesis|generation]
    title_phrases: [manipulation, grasp, dexterous]
    hints: [manipulator, affordance, rearrangement, contact, haptic]
    exclude: [image|face|data|attribute|strategic|facial manipulation]
  Locomotion:
    description: Walking, running and balancing on legs.
    phrases: [locomotion, legged, quadruped, quadrupedal, bipedal, biped, humanoid, whole-body control, exoskeleton]
    hints: [gait, walking, terrain, footstep]
  Motion Planning:
    description: Finding safe paths and trajectories through space.
    phrases: [motion|path|trajectory planning|planner, trajectory optimization|generation, RRT, kinodynamic,
      collision|obstacle avoidance, sampling-based planning|planner, inverse kinematics]
    hints: [collision-free, obstacle, configuration space, collision, roadmap, planner]
    acronyms: {TAMP: task and motion planning}
  Navigation and Mapping:
    description: Knowing where a robot is, mapping its surroundings and getting around.
    phrases: [navigation, odometry, visual|robot localization, visual-inertial, loop closure, pose graph,
      occupancy map|mapping|grid, re-localization, geo-localization,
      visual|robot|autonomous|embodied|social|goal|indoor navigation]
    hints: [localization, state estimation, mobile robot, navigate, IMU, GPS, drone, UAV, aerial vehicle|robot]
    acronyms: {SLAM: simultaneous localization and mapping}
    exclude: [web navigation]
  Control:
    description: Feedback control and identification of dynamical systems, with stability and safety.
    phrases: [optimal|adaptive|feedback|robust|nonlinear|predictive|stochastic|impedance control, control theory,
      control barrier, linear quadratic, system identification, Lyapunov function|stability, linear dynamical system,
      Koopman, control law]
    title_phrases: [controller]
    hints: [dynamical system, closed-loop, control system|problem|input, Lyapunov, safety constraint]
    acronyms: {MPC: model predictive control, LQR: linear quadratic regulator}
  Autonomous Driving:
    description: Perception, prediction and planning for vehicles and traffic.
    phrases: [autonomous|automated driving|vehicle|car|racing, self-driving, driving scene|scenario|policy|behavior,
      trajectory prediction|forecasting, motion forecasting, lane detection, traffic signal|simulation, nuScenes]
    title_phrases: [driving]
    hints: [vehicle, traffic, Waymo, CARLA, KITTI, BEV, road, driver, lane]
    exclude: [driving force|factor, aerial|underwater vehicle, vehicle routing, network traffic]
  Human-AI Interaction:
    description: How people work with, trust and teach robots and AI systems.
    phrases: [human robot|AI, human computer|machine|agent interaction|collaboration, human in the loop, assistive,
      shared autonomy|control, learning to defer, user interface, social robot, theory of mind]
    hints: [user study, human user|partner|subject|operator, participant, trust, user experience]
    acronyms: {HRI: human-robot interaction, HCI: human-computer interaction}
    exclude: [trust region]
