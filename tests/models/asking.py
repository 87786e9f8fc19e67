from langchain_core.messages import HumanMessage


def said(text):
    return [HumanMessage(text)]
