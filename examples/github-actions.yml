name: situations
on: pull_request
jobs:
  situations:
    runs-on: ubuntu-latest
    env:
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      MODEL: ${{ vars.MODEL }}
      JUDGE: ${{ vars.JUDGE }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      # requirements.txt lists your agent's packages, and insitu by its Git address or as a wheel.
      - run: pip install -r requirements.txt
      - run: insitu run cooler-alarm --agent py:agent.py:agent --judge "$JUDGE" --seed 0 --fail-under 0.9
      - run: insitu report --junit insitu.xml --html insitu.html
        if: always()
      - uses: actions/upload-artifact@v4
        if: always()
        with: {name: insitu, path: insitu.*ml}
